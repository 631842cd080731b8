package rowan.bench;

import java.nio.ByteBuffer;

/** One connection's framing. Netty's codecs would do, but they allocate for each message. */
sealed interface Wire permits Wire.Telnet, WebSocketWire {
    static Wire of(Transport transport, LineSplitter lines) {
        return transport == Transport.TELNET ? new Telnet(lines) : new WebSocketWire(lines);
    }

    /** Writes what must be sent before any line. */
    void open(ByteBuffer out);

    /** Whether lines may be sent. */
    boolean isOpen();

    void write(byte[] line, ByteBuffer out);

    void read(byte[] bytes, int length);

    record Telnet(LineSplitter lines) implements Wire {
        @Override
        public void open(ByteBuffer out) {}

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void write(byte[] line, ByteBuffer out) {
            out.put(line).put((byte) '\r').put((byte) '\n');
        }

        @Override
        public void read(byte[] bytes, int length) {
            lines.read(bytes, 0, length);
        }
    }
}
