package rowan.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Optional;

/**
 * A player on a loopback telnet port. It never negotiates, so the server wraps at 80 columns. It reads text without
 * telnet commands or colour, and with {@code \n} for a line end.
 */
public final class TelnetClient implements AutoCloseable {
    private static final int IAC = 0xFF;
    private static final int WILL = 0xFB;
    private static final int SB = 0xFA;
    private static final int SE = 0xF0;
    private static final int ESCAPE = 0x1B;

    private final Socket socket;
    private final Received received = new Received();

    private TelnetClient(Socket socket) {
        this.socket = socket;
    }

    public static TelnetClient connect(int port) {
        try {
            Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
            socket.setTcpNoDelay(true);
            return on(socket);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Plays on a socket that is connected already. */
    public static TelnetClient on(Socket socket) {
        TelnetClient client = new TelnetClient(socket);
        Thread reader = new Thread(client::read, "telnet-client");
        reader.setDaemon(true);
        reader.start();
        return client;
    }

    public void send(String line) {
        sendBytes((line + "\r\n").getBytes(UTF_8));
    }

    public void sendBytes(byte[] bytes) {
        try {
            socket.getOutputStream().write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Closes the sending side and goes on reading. */
    public void endInput() {
        try {
            socket.shutdownOutput();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns what has come since the last wait, up to and including the text. */
    public String await(String text) {
        return received.await(text);
    }

    /** Waits without a deadline. Empty once the connection has closed and all is read. */
    public Optional<String> nextLine() throws InterruptedException {
        return received.nextLine();
    }

    /** Returns what has come since the last wait. */
    public String awaitClosed() {
        return received.awaitClosed();
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void read() {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            InputStream in = new BufferedInputStream(socket.getInputStream());
            for (int b = in.read(); b >= 0; b = in.read()) {
                if (b == IAC) {
                    skipCommand(in);
                } else if (b == ESCAPE) {
                    skipPast(in, 'm');
                } else if (b != '\r') {
                    text.write(b);
                }
                // After these bytes, no character is half read.
                if (b == '\n' || b == IAC) {
                    received.append(text.toString(UTF_8));
                    text.reset();
                }
            }
        } catch (IOException e) {
            text.writeBytes(("[" + e.getMessage() + "]").getBytes(UTF_8));
        } finally {
            received.append(text.toString(UTF_8));
            received.close();
        }
    }

    private static void skipCommand(InputStream in) throws IOException {
        int command = in.read();
        if (command == SB) {
            skipPast(in, SE);
        } else if (command >= WILL) {
            in.read();
        }
    }

    private static void skipPast(InputStream in, int last) throws IOException {
        int b;
        do {
            b = in.read();
        } while (b >= 0 && b != last);
    }
}
