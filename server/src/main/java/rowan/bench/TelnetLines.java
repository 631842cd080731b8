package rowan.bench;

import io.netty.util.ByteProcessor;
import java.util.function.Consumer;

/** Turns a server's bytes into lines of ASCII, without negotiation, colour or prompts. */
final class TelnetLines implements ByteProcessor {
    /** The rest of a longer line is dropped. */
    static final int MAX_LINE_LENGTH = 200;

    private static final int ESCAPE = 27;
    private static final int END_OF_RECORD = 239;
    private static final int SUBNEGOTIATION_END = 240;
    private static final int GO_AHEAD = 249;
    private static final int SUBNEGOTIATION = 250;
    private static final int WILL = 251;
    private static final int IAC = 255;

    private enum State {
        TEXT,
        COLOUR,
        COMMAND,
        OPTION,
        SUBNEGOTIATION,
        SUBNEGOTIATION_COMMAND
    }

    private final char[] line = new char[MAX_LINE_LENGTH];
    private final Consumer<String> lines;
    private int length;
    private State state = State.TEXT;

    TelnetLines(Consumer<String> lines) {
        this.lines = lines;
    }

    @Override
    public boolean process(byte signed) {
        int value = signed & 0xff;
        if (state == State.TEXT) {
            text(value);
        } else {
            state = switch (state) {
                case COLOUR -> value == 'm' ? State.TEXT : State.COLOUR;
                case COMMAND -> command(value);
                case SUBNEGOTIATION -> value == IAC ? State.SUBNEGOTIATION_COMMAND : State.SUBNEGOTIATION;
                case SUBNEGOTIATION_COMMAND -> value == SUBNEGOTIATION_END ? State.TEXT : State.SUBNEGOTIATION;
                case OPTION, TEXT -> State.TEXT;
            };
        }
        return true;
    }

    private void text(int value) {
        if (value == IAC) {
            state = State.COMMAND;
        } else if (value == ESCAPE) {
            state = State.COLOUR;
        } else if (value == '\n' && length > 0) {
            lines.accept(new String(line, 0, length));
            length = 0;
        } else if (value >= ' ' && length < MAX_LINE_LENGTH) {
            line[length++] = (char) value;
        }
    }

    private State command(int value) {
        if (value == GO_AHEAD || value == END_OF_RECORD) {
            length = 0;
        }
        if (value == SUBNEGOTIATION) {
            return State.SUBNEGOTIATION;
        }
        return value >= WILL && value != IAC ? State.OPTION : State.TEXT;
    }
}
