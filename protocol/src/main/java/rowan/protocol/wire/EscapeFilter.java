package rowan.protocol.wire;

/** Recognises the terminal escape sequences in typed bytes, such as those of the arrow keys. */
final class EscapeFilter {
    private static final int ESCAPE = 0x1B;
    private static final int BELL = 0x07;

    private enum State {
        OUTSIDE,
        STARTED,
        PARAMETERS,
        LAST_BYTE,
        STRING
    }

    private State state = State.OUTSIDE;

    /** Whether this byte, the next in the stream, belongs to an escape sequence. */
    boolean swallows(int b) {
        if (b == ESCAPE) {
            state = State.STARTED;
            return true;
        }
        if (state == State.STRING) {
            state = b == BELL ? State.OUTSIDE : State.STRING;
            return true;
        }
        if (state == State.OUTSIDE || b < ' ' || b > '~') {
            state = State.OUTSIDE;
            return false;
        }
        if (state == State.STARTED) {
            state = introducedBy(b);
        } else if (state == State.LAST_BYTE || b >= '@') {
            state = State.OUTSIDE;
        }
        return true;
    }

    void reset() {
        state = State.OUTSIDE;
    }

    private static State introducedBy(int b) {
        return switch (b) {
            case '[' -> State.PARAMETERS;
            case 'O', '(' -> State.LAST_BYTE;
            case ']', 'P', '_' -> State.STRING;
            default -> State.OUTSIDE;
        };
    }
}
