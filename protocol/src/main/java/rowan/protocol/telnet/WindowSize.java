package rowan.protocol.telnet;

/** NAWS: the client reports its size, and again whenever that changes. */
final class WindowSize extends TelnetOption {
    private static final int DEFAULT_COLUMNS = 80;

    /** A terminal without a size reports 0 or 1. */
    private static final int MIN_COLUMNS = 10;

    private int columns = DEFAULT_COLUMNS;

    WindowSize(TelnetWriter out) {
        super(Side.CLIENT, Telnet.OPTION_WINDOW_SIZE, out);
    }

    int columns() {
        return columns;
    }

    @Override
    void subnegotiation(byte[] payload) {
        if (payload.length == 4) {
            int reported = ((payload[0] & 0xFF) << 8) | (payload[1] & 0xFF);
            columns = reported < MIN_COLUMNS ? DEFAULT_COLUMNS : reported;
        }
    }
}
