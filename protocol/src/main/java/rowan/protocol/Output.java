package rowan.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rowan.protocol.text.Colours;
import rowan.protocol.text.StyledText;

/** Something for a player's client. */
public sealed interface Output permits SharedOutput, Output.Display {
    /** Whole lines of text. */
    final class Message extends SharedOutput {
        private final StyledText text;
        private final Purpose purpose;

        public Message(StyledText text, Purpose purpose) {
            this.text = text;
            this.purpose = purpose;
        }

        public Message(StyledText text) {
            this(text, Purpose.STORY);
        }

        public StyledText text() {
            return text;
        }

        public Purpose purpose() {
            return purpose;
        }

        @Override
        List<Object> contents() {
            return List.of(text, purpose);
        }
    }

    /** Asks for a line. What is typed stays hidden from a secret prompt until the next prompt that is not. */
    final class Prompt extends SharedOutput {
        private final String text;
        private final boolean secret;

        public Prompt(String text, boolean secret) {
            this.text = text;
            this.secret = secret;
        }

        public String text() {
            return text;
        }

        public boolean secret() {
            return secret;
        }

        @Override
        List<Object> contents() {
            return List.of(text, secret);
        }
    }

    /** A GMCP message, dropped for a client that takes none. Its body is JSON, or empty. */
    final class Data extends SharedOutput {
        private final String name;
        private final String json;

        public Data(String name, String json) {
            this.name = name;
            this.json = json;
        }

        public String name() {
            return name;
        }

        public String json() {
            return json;
        }

        @Override
        List<Object> contents() {
            return List.of(name, json);
        }
    }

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
