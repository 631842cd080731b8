package rowan.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;

/** A bot's connection. It never blocks. */
final class BotConnection {
    /** Shared by all the clients of one thread. */
    static final class Buffers {
        private final ByteBuffer out = ByteBuffer.allocateDirect(1024);
        private final ByteBuffer in = ByteBuffer.allocateDirect(64 * 1024);
        private final byte[] bytes = new byte[in.capacity()];
    }

    private final Bot bot;
    private final Wire wire;
    private final byte[] logIn;
    private final Buffers buffers;
    private final SocketChannel socket = SocketChannel.open();
    private final long openedNanos = System.nanoTime();
    private long readNanos;
    private boolean hasSentLogIn;
    private String whyClosed = "";

    BotConnection(Bot bot, Transport transport, String logIn, Buffers buffers) throws IOException {
        this.bot = bot;
        this.logIn = logIn.getBytes(US_ASCII);
        this.buffers = buffers;
        wire = Wire.of(transport, new LineSplitter((line, length) -> bot.onLine(line, length, readNanos)));
    }

    void connect(InetSocketAddress server, Selector selector) {
        try {
            socket.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
            SelectionKey key = socket.register(selector, SelectionKey.OP_CONNECT, this);
            if (socket.connect(server)) {
                begin(key);
            }
        } catch (IOException e) {
            close(String.valueOf(e.getMessage()));
        }
    }

    Bot bot() {
        return bot;
    }

    long openedNanos() {
        return openedNanos;
    }

    boolean isOpen() {
        return whyClosed.isEmpty();
    }

    String whyClosed() {
        return whyClosed;
    }

    boolean isLoggingIn() {
        return isOpen() && !bot.isInWorld();
    }

    void ready(SelectionKey key) {
        try {
            if (!key.isConnectable()) {
                read();
            } else if (socket.finishConnect()) {
                begin(key);
            }
        } catch (IOException e) {
            close(String.valueOf(e.getMessage()));
        }
    }

    void logInAgainIfRefused() {
        if (isLoggingIn() && bot.takeRefusal()) {
            send(logIn);
        }
    }

    void send(byte[] line) {
        wire.write(line, buffers.out.clear());
        flush();
    }

    void close(String why) {
        if (isOpen()) {
            whyClosed = why;
            try {
                socket.close();
            } catch (IOException e) {
                whyClosed = why + ", and then " + e.getMessage();
            }
        }
    }

    private void begin(SelectionKey key) {
        key.interestOps(SelectionKey.OP_READ);
        wire.open(buffers.out.clear());
        flush();
        logInOnce();
    }

    private void read() throws IOException {
        int length = socket.read(buffers.in.clear());
        readNanos = System.nanoTime();
        if (length < 0) {
            close("the server hung up");
            return;
        }
        buffers.in.get(0, buffers.bytes, 0, length);
        wire.read(buffers.bytes, length);
        logInOnce();
    }

    private void logInOnce() {
        if (!hasSentLogIn && wire.isOpen()) {
            hasSentLogIn = true;
            send(logIn);
        }
    }

    /** A bot has too few commands in flight to fill a socket's buffer, so a partial write is an error. */
    private void flush() {
        try {
            socket.write(buffers.out.flip());
            if (buffers.out.hasRemaining()) {
                close("the server stopped reading");
            }
        } catch (IOException e) {
            close(String.valueOf(e.getMessage()));
        }
    }
}
