package rowan.protocol.telnet;

/** An option that Rowan asks for. To support another, extend this and list it in {@link TelnetCodec}. */
abstract class TelnetOption {
    /** Who performs an option, and so the verbs with which we say yes and no to it. */
    enum Side {
        SERVER(Telnet.WILL, Telnet.WONT),
        CLIENT(Telnet.DO, Telnet.DONT);

        final int yes;
        final int no;

        Side(int yes, int no) {
            this.yes = yes;
            this.no = no;
        }
    }

    /** The states of RFC 1143, with its queue bit folded in. */
    private enum State {
        NO,
        YES,
        WANT_YES,
        WANT_YES_THEN_NO,
        WANT_NO,
        WANT_NO_THEN_YES
    }

    final Side side;
    final int code;
    final TelnetWriter out;
    private State state = State.NO;

    TelnetOption(Side side, int code, TelnetWriter out) {
        this.side = side;
        this.code = code;
        this.out = out;
    }

    /** Both ends have just agreed on the option. */
    void enabled() {}

    void disabled() {}

    void subnegotiation(byte[] payload) {}

    /** Whether the option is agreed, but the client has not yet sent its value. */
    boolean awaitsReport() {
        return false;
    }

    final boolean isSettled() {
        return state == State.NO || (state == State.YES && !awaitsReport());
    }

    final boolean isEnabled() {
        return state == State.YES;
    }

    final void request(boolean on) {
        state = switch (state) {
            case NO -> on ? send(side.yes, State.WANT_YES) : State.NO;
            case YES -> on ? State.YES : send(side.no, State.WANT_NO);
            case WANT_YES, WANT_YES_THEN_NO -> on ? State.WANT_YES : State.WANT_YES_THEN_NO;
            case WANT_NO, WANT_NO_THEN_YES -> on ? State.WANT_NO_THEN_YES : State.WANT_NO;
        };
    }

    final void received(boolean yes) {
        boolean wasEnabled = isEnabled();
        state = switch (state) {
            case NO -> yes ? send(side.yes, State.YES) : State.NO;
            case YES -> yes ? State.YES : send(side.no, State.NO);
            case WANT_YES -> yes ? State.YES : State.NO;
            case WANT_YES_THEN_NO -> yes ? send(side.no, State.WANT_NO) : State.NO;
            case WANT_NO -> State.NO;
            case WANT_NO_THEN_YES -> yes ? State.YES : send(side.yes, State.WANT_YES);
        };
        if (isEnabled() && !wasEnabled) {
            enabled();
        } else if (wasEnabled && !isEnabled()) {
            disabled();
        }
    }

    private State send(int verb, State next) {
        out.negotiation(verb, code);
        return next;
    }
}
