package rowan.protocol;

import rowan.protocol.text.StyledText;

/** Something to show a player. */
public sealed interface Output {
    /** Whole lines of text. */
    record Message(StyledText text) implements Output {}

    /** Asks for a line. What is typed stays hidden from a secret prompt until the next prompt that is not. */
    record Prompt(String text, boolean secret) implements Output {}
}
