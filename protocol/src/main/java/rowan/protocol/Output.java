package rowan.protocol;

import org.jspecify.annotations.Nullable;
import rowan.protocol.text.Colours;
import rowan.protocol.text.StyledText;

/** Something for a player's client. */
public sealed interface Output {
    /** Whole lines of text. */
    record Message(StyledText text, Purpose purpose) implements Output {
        public Message(StyledText text) {
            this(text, Purpose.STORY);
        }
    }

    /** Asks for a line. What is typed stays hidden from a secret prompt until the next prompt that is not. */
    record Prompt(String text, boolean secret) implements Output {}

    /** A GMCP message, dropped for a client that takes none. Its body is JSON, or empty. */
    record Data(String name, String json) implements Output {}

    /** The player's own choices, which outrank what the client reports. Null and 0 leave it to the client. */
    record Display(@Nullable Colours colours, int width) implements Output {}

    enum Purpose {
        STORY,
        /** What a person says. */
        CHAT,
        /** A map or a picture, which is never wrapped, and is no use to a screen reader. */
        ART,
        /** Text that may be long enough to page. */
        READING
    }
}
