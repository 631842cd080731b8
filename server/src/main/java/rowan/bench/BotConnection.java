package rowan.bench;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;

/** A bot's connection. It never blocks. One thread reads, and another may send meanwhile. */
final class BotConnection implements Receiver {
    static final int OUT_BYTES = 1024;

    /** What all the connections of a swarm share. The buffers are the reading thread's. */
    static final class Shared {
        /** Guards the bots, and all that they count in. It is held for no system call. */
        final Object lock = new Object();

        private final ByteBuffer out = ByteBuffer.allocateDirect(OUT_BYTES);
        private final ByteBuffer in = ByteBuffer.allocateDirect(64 * 1024);
        private final byte[] bytes = new byte[in.capacity()];
    }

    private final Bot bot;
    private final Wire wire;
    private final byte[] logIn;
    private final Shared shared;
    private final SocketChannel socket = SocketChannel.open();
    private final long openedNanos = System.nanoTime();
    private long readNanos;
    private boolean isConnected;
    private boolean hasSentLogIn;
    private volatile String whyClosed = "";

    BotConnection(Bot bot, Client client, Transport transport, String logIn, Shared shared) throws IOException {
        this.bot = bot;
        this.logIn = Bytes.of(logIn);
        this.shared = shared;
        wire = Wire.of(client, transport, this, shared.out);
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
        return !bot.isInWorld() && isOpen();
    }

    void ready(SelectionKey key) {
        try {
            if (isConnected) {
                read();
            } else if (socket.finishConnect()) {
                begin(key);
            }
        } catch (IOException e) {
            close(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void line(byte[] line, int length) {
        bot.onLine(line, length, readNanos);
    }

    @Override
    public void data(byte[] message, int length) {
        bot.onData(message, length, readNanos);
    }

    void logInAgainIfRefused() {
        if (isLoggingIn() && bot.takeRefusal()) {
            wire.write(logIn, shared.out);
            flush(shared.out);
        }
    }

    /** On any thread, with an empty buffer of its own. */
    void send(Step step, ByteBuffer out) {
        wire.write(step.bytes(), out);
        byte[] marker = bot.marker();
        if (marker != null) {
            wire.write(marker, out);
        }
        flush(out);
    }

    synchronized void close(String why) {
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
        isConnected = true;
        key.interestOps(SelectionKey.OP_READ);
        wire.open();
        answer();
    }

    private void read() throws IOException {
        int length = socket.read(shared.in.clear());
        readNanos = System.nanoTime();
        if (length < 0) {
            close("the server hung up");
            return;
        }
        shared.in.get(0, shared.bytes, 0, length);
        boolean wasInWorld = bot.isInWorld();
        synchronized (shared.lock) {
            wire.read(shared.bytes, length);
        }
        if (!wasInWorld && bot.isInWorld()) {
            wire.loggedIn();
        }
        answer();
    }

    private void answer() {
        if (!hasSentLogIn && wire.isOpen()) {
            hasSentLogIn = true;
            wire.write(logIn, shared.out);
        }
        if (shared.out.position() > 0) {
            flush(shared.out);
        }
    }

    /** A bot has too few commands in flight to fill a socket's buffer, so a partial write is an error. */
    private void flush(ByteBuffer out) {
        try {
            socket.write(out.flip());
            if (out.hasRemaining()) {
                close("the server stopped reading");
            }
        } catch (IOException e) {
            close(String.valueOf(e.getMessage()));
        }
        out.clear();
    }
}
