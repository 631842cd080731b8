package rowan.bench;

import java.nio.ByteBuffer;

/** One connection's protocol. Netty's codecs would do, but they allocate for each message. */
sealed interface Wire permits Wire.Telnet, MudletWire, WebSocketWire {
    /** What the wire sends of its own accord goes in {@code answers}, for the caller to write after each call. */
    static Wire of(Client client, Transport transport, Receiver receiver, ByteBuffer answers) {
        if (transport == Transport.WEBSOCKET) {
            return new WebSocketWire(client == Client.BROWSER, receiver, answers);
        }
        return client == Client.GMCP
                ? new MudletWire(receiver, answers)
                : new Telnet(new LineSplitter(receiver, LineSplitter.Options.IGNORED));
    }

    /** The socket has connected. */
    default void open() {}

    /** Whether lines may be sent. */
    boolean isOpen();

    /** The bot has entered the world. */
    default void loggedIn() {}

    /** It keeps no state, so any thread may call it. */
    default void write(byte[] line, ByteBuffer out) {
        out.put(line).put((byte) '\r').put((byte) '\n');
    }

    void read(byte[] bytes, int length);

    /** Answers no negotiation, as netcat does. */
    record Telnet(LineSplitter lines) implements Wire {
        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void read(byte[] bytes, int length) {
            lines.read(bytes, 0, length);
        }
    }
}
