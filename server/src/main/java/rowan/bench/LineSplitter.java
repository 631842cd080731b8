package rowan.bench;

/** Cuts telnet or plain text into lines, without prompts, negotiation or colours. It keeps only how each line begins. */
final class LineSplitter {
    static final int KEPT_BYTES = 100;

    private static final int IAC = 255;
    private static final int WILL = 251;
    private static final int SUBNEGOTIATION = 250;
    private static final int GO_AHEAD = 249;
    private static final int SUBNEGOTIATION_END = 240;
    private static final int ESCAPE = 27;

    interface Listener {
        /** The array is used again for the next line. */
        void line(byte[] line, int length);
    }

    private enum State {
        TEXT,
        COMMAND,
        OPTION,
        SUBNEGOTIATION,
        SUBNEGOTIATION_COMMAND,
        COLOUR
    }

    private final Listener listener;
    private final byte[] line = new byte[KEPT_BYTES];
    private int length;
    private State state = State.TEXT;

    LineSplitter(Listener listener) {
        this.listener = listener;
    }

    void read(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            int next = bytes[at] & 0xFF;
            if (state != State.TEXT || next < ' ' || next == IAC) {
                state = after(next);
            } else if (length < KEPT_BYTES) {
                line[length++] = (byte) next;
            }
        }
    }

    private State after(int next) {
        return switch (state) {
            case TEXT -> afterControl(next);
            case COMMAND -> afterCommand(next);
            case OPTION -> State.TEXT;
            case SUBNEGOTIATION -> next == IAC ? State.SUBNEGOTIATION_COMMAND : state;
            case SUBNEGOTIATION_COMMAND -> next == SUBNEGOTIATION_END ? State.TEXT : State.SUBNEGOTIATION;
            case COLOUR -> next >= '@' && next != '[' ? State.TEXT : state;
        };
    }

    private State afterControl(int next) {
        if (next == '\n' && length > 0) {
            listener.line(line, length);
            length = 0;
        }
        return next == IAC ? State.COMMAND : next == ESCAPE ? State.COLOUR : State.TEXT;
    }

    private State afterCommand(int next) {
        if (next == GO_AHEAD) {
            length = 0;
        }
        return next == SUBNEGOTIATION ? State.SUBNEGOTIATION : next >= WILL && next != IAC ? State.OPTION : State.TEXT;
    }
}
