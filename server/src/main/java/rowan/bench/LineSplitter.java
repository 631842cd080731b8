package rowan.bench;

/** Cuts telnet or plain text into lines and GMCP messages, and drops prompts and colours. */
final class LineSplitter {
    static final int IAC = 255;
    static final int WILL = 251;
    static final int SUBNEGOTIATION = 250;
    static final int SUBNEGOTIATION_END = 240;
    static final int GMCP = 201;

    private static final int GO_AHEAD = 249;
    private static final int END_OF_RECORD = 239;
    private static final int ESCAPE = 27;

    /** Hears the rest of telnet. */
    interface Options {
        Options IGNORED = new Options() {};

        default void negotiation(int verb, int option) {}

        default void subnegotiation(int option) {}

        default void prompt() {}
    }

    private enum State {
        TEXT,
        COMMAND,
        OPTION,
        SUBNEGOTIATION_OPTION,
        SUBNEGOTIATION,
        SUBNEGOTIATION_COMMAND,
        COLOUR
    }

    private final Receiver receiver;
    private final Options options;
    private final Head line = new Head();
    private final Head payload = new Head();
    private State state = State.TEXT;
    private int verb;
    private int option;

    LineSplitter(Receiver receiver, Options options) {
        this.receiver = receiver;
        this.options = options;
    }

    void read(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to) {
            int start = at;
            if (state == State.TEXT) {
                at = findControl(bytes, at, to);
                line.add(bytes, start, at);
            } else if (state == State.SUBNEGOTIATION) {
                at = Bytes.find(bytes, at, to, (byte) IAC);
                payload.add(bytes, start, at);
            }
            if (at < to) {
                state = after(bytes[at++] & 0xFF);
            }
        }
    }

    private static int findControl(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            // IAC wraps round to 0.
            if (((bytes[at] + 1) & 0xFF) <= ' ') {
                return at;
            }
        }
        return to;
    }

    private State after(int next) {
        return switch (state) {
            case TEXT -> afterControl(next);
            case COMMAND -> afterCommand(next);
            case OPTION -> {
                options.negotiation(verb, next);
                yield State.TEXT;
            }
            case SUBNEGOTIATION_OPTION -> {
                option = next;
                payload.clear();
                yield State.SUBNEGOTIATION;
            }
            case SUBNEGOTIATION -> State.SUBNEGOTIATION_COMMAND;
            case SUBNEGOTIATION_COMMAND -> next == SUBNEGOTIATION_END ? endSubnegotiation() : State.SUBNEGOTIATION;
            case COLOUR -> next >= '@' && next != '[' ? State.TEXT : state;
        };
    }

    private State afterControl(int next) {
        if (next == '\n') {
            line.passAsLine(receiver);
        }
        return next == IAC ? State.COMMAND : next == ESCAPE ? State.COLOUR : State.TEXT;
    }

    private State afterCommand(int next) {
        verb = next;
        if (next == GO_AHEAD || next == END_OF_RECORD) {
            line.clear();
            options.prompt();
        }
        if (next == SUBNEGOTIATION) {
            return State.SUBNEGOTIATION_OPTION;
        }
        return next >= WILL && next != IAC ? State.OPTION : State.TEXT;
    }

    private State endSubnegotiation() {
        if (option == GMCP) {
            payload.passAsData(receiver);
        } else {
            options.subnegotiation(option);
        }
        return State.TEXT;
    }
}
