package rowan.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletionStage;

/** A player on a loopback WebSocket. It reads the text of all frames as one stream, with binary ones as Latin-1. */
public final class WebSocketClient implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    private final Received received = new Received();
    private final WebSocket socket;

    private WebSocketClient(int port, WebSocket.Builder builder) {
        this("ws://127.0.0.1:" + port + "/ws", builder);
    }

    public WebSocketClient(String url, WebSocket.Builder builder) {
        socket = builder.connectTimeout(Duration.ofSeconds(30))
                .buildAsync(URI.create(url), new Reader())
                .join();
    }

    /** Connects without a subprotocol, for plain text. */
    public static WebSocketClient connect(int port) {
        return new WebSocketClient(port, HTTP.newWebSocketBuilder());
    }

    public static WebSocketClient connect(int port, String subprotocol) {
        return new WebSocketClient(port, HTTP.newWebSocketBuilder().subprotocols(subprotocol));
    }

    public static WebSocketClient withHeader(int port, String name, String value) {
        return new WebSocketClient(port, HTTP.newWebSocketBuilder().header(name, value));
    }

    public void sendBinary(String latin1) {
        socket.sendBinary(ISO_8859_1.encode(latin1), true).join();
    }

    public void send(String line) {
        socket.sendText(line, true).join();
    }

    /** Returns what has come since the last wait, up to and including the text. */
    public String await(String text) {
        return received.await(text);
    }

    /** Returns what has come since the last wait. */
    public String awaitClosed() {
        return received.awaitClosed();
    }

    @Override
    public void close() {
        socket.abort();
    }

    private final class Reader implements WebSocket.Listener {
        @Override
        public CompletionStage<?> onText(WebSocket webSocket, CharSequence text, boolean last) {
            received.append(text);
            webSocket.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onBinary(WebSocket webSocket, ByteBuffer bytes, boolean last) {
            return onText(webSocket, ISO_8859_1.decode(bytes), last);
        }

        @Override
        public CompletionStage<?> onClose(WebSocket webSocket, int status, String reason) {
            if (status != WebSocket.NORMAL_CLOSURE) {
                received.append("[closed with status " + status + "]");
            }
            received.close();
            return null;
        }

        @Override
        public void onError(WebSocket webSocket, Throwable error) {
            received.append("[" + error + "]");
            received.close();
        }
    }
}
