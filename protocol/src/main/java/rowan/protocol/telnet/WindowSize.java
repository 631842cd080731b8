package rowan.protocol.telnet;

import rowan.protocol.text.WordWrap;

/** NAWS: the client reports its size, and again whenever that changes. */
final class WindowSize extends TelnetOption {
    private static final int DEFAULT_COLUMNS = 80;
    private static final int MIN_ROWS = 3;

    private int columns = DEFAULT_COLUMNS;
    private int rows;
    private boolean hasReported;

    WindowSize(TelnetWriter out) {
        super(Side.CLIENT, Telnet.OPTION_WINDOW_SIZE, out);
    }

    int columns() {
        return columns;
    }

    /** 0 if unknown. */
    int rows() {
        return rows;
    }

    @Override
    boolean awaitsReport() {
        return !hasReported;
    }

    @Override
    void subnegotiation(byte[] payload) {
        if (payload.length == 4) {
            int width = ((payload[0] & 0xFF) << 8) | (payload[1] & 0xFF);
            int height = ((payload[2] & 0xFF) << 8) | (payload[3] & 0xFF);
            columns = width < WordWrap.MIN_WIDTH ? DEFAULT_COLUMNS : width;
            rows = height < MIN_ROWS ? 0 : height;
            hasReported = true;
        }
    }
}
