package rowan.protocol.wire;

/** What a codec passes up its pipeline. */
public sealed interface Input {
    record Line(String text) implements Input {}

    record TooLong() implements Input {}
}
