package rowan.testing;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.concurrent.CompletionStage;

/** A player on a loopback WebSocket. It reads the text of all frames as one stream. */
public final class WebSocketClient implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    private final Received received = new Received();
    private final WebSocket socket;

    private WebSocketClient(int port, WebSocket.Builder builder) {
        socket = builder.connectTimeout(Duration.ofSeconds(30))
                .buildAsync(URI.create("ws://127.0.0.1:" + port + "/ws"), new Reader())
                .join();
    }

    /** Connects without a subprotocol, for plain text. */
    public static WebSocketClient connect(int port) {
        return new WebSocketClient(port, HTTP.newWebSocketBuilder());
    }

    public static WebSocketClient connect(int port, String subprotocol) {
        return new WebSocketClient(port, HTTP.newWebSocketBuilder().subprotocols(subprotocol));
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
