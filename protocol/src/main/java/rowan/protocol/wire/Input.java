package rowan.protocol.wire;

import rowan.protocol.Client;

/** What a codec passes up its pipeline. */
public sealed interface Input {
    record Line(String text) implements Input {}

    record TooLong() implements Input {}

    record Data(String name, String json) implements Input {}

    record ClientChanged(Client client) implements Input {}
}
