package rowan.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.testing.LoopbackListeners;
import rowan.testing.TelnetClient;

class HttpPortTest {
    private static final String UPGRADE = """
            GET /ws HTTP/1.1\r
            Host: mud.example:4001\r
            Connection: Upgrade\r
            Upgrade: websocket\r
            Sec-WebSocket-Version: 13\r
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
            """;

    private final AtomicBoolean healthy = new AtomicBoolean(true);
    private Listeners listeners;

    @BeforeEach
    void listen() throws IOException {
        listeners = LoopbackListeners.open(1, Echo::new, healthy::get);
    }

    @AfterEach
    void stop() {
        listeners.close();
    }

    @Test
    void thePageAndEverythingItNamesAreServedUnderAStrictPolicy() throws IOException {
        String page = request("GET /?from=here");
        assertThat(page)
                .startsWith("HTTP/1.1 200")
                .contains("text/html", "content-security-policy: default-src 'none'");
        List<String> names = Pattern.compile("(?:src=|href=|from )\"(?:\\./)?([^\"]+)\"")
                .matcher(page + request("GET /client.js"))
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(names).contains("style.css", "log.js");
        for (String name : names) {
            assertThat(request("GET /" + name)).as(name).startsWith("HTTP/1.1 200");
        }
    }

    @Test
    void healthFollowsItsSupplier() throws IOException {
        assertThat(request("GET /healthz")).startsWith("HTTP/1.1 200");
        healthy.set(false);
        assertThat(request("GET /healthz")).startsWith("HTTP/1.1 503");
    }

    @Test
    void healthIsAnsweredToAnAddressAtItsLimitOfPlayers() throws IOException {
        try (TelnetClient player = TelnetClient.connect(listeners.telnetPort())) {
            player.await("Welcome");
            assertThat(request("GET /healthz")).startsWith("HTTP/1.1 200");
        }
    }

    @Test
    void headGivesTheHeadersAlone() throws IOException {
        String page = request("GET /");
        assertThat(request("HEAD /")).isEqualTo(page.substring(0, page.indexOf("\r\n\r\n") + 4));
    }

    @ParameterizedTest
    @CsvSource({
        "GET /nothing, 404",
        "GET /../modules/default.yaml, 404",
        "GET /%zz, 404",
        "POST /, 405",
        "GET /ws, 426",
        "?, 400"
    })
    void otherRequestsAreRefused(String request, int status) throws IOException {
        assertThat(request(request)).startsWith("HTTP/1.1 " + status);
    }

    @Test
    void oversizedRequestsAreRefused() throws IOException {
        assertThat(request("GET /" + "x".repeat(5000))).startsWith("HTTP/1.1 400");
        assertThat(exchange("GET / HTTP/1.1\r\nCookie: " + "x".repeat(20_000) + "\r\n\r\n"))
                .startsWith("HTTP/1.1 400");
        assertThat(exchange("POST / HTTP/1.1\r\nContent-Length: 2000\r\n\r\n")).startsWith("HTTP/1.1 413");
    }

    @Test
    void anAddressThatHoardsConnectionsIsRefused() throws IOException {
        List<TelnetClient> hoard = new ArrayList<>();
        try {
            while (hoard.size() < 65) {
                TelnetClient next = TelnetClient.connect(listeners.httpPort());
                hoard.add(next);
                next.send("GET /healthz HTTP/1.1\r\n");
                next.await("200 OK");
            }
            assertThat(request("GET /")).startsWith("HTTP/1.1 429").contains("Too many connections");
        } finally {
            hoard.forEach(TelnetClient::close);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "http://mud.example:4001, 101",
        "https://MUD.example, 101",
        "https://other.example, 403",
        "http://mud.example.other.example:4001, 403",
        "null, 403"
    })
    void onlyTheSameHostsPagesMayOpenAWebSocket(String origin, int status) throws IOException {
        assertThat(exchange(UPGRADE + "Origin: " + origin + "\r\n\r\n")).startsWith("HTTP/1.1 " + status);
    }

    @Test
    void anIncompleteHandshakeIsRefused() throws IOException {
        assertThat(exchange(UPGRADE.replace("Sec-WebSocket-Key", "Other") + "\r\n"))
                .startsWith("HTTP/1.1 400");
    }

    @Test
    void aFrameOverTheLimitClosesWithStatus1009() throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream().write((UPGRADE + "\r\n").getBytes(ISO_8859_1));
            assertThat(socket.getInputStream().read()).isEqualTo('H');
            socket.getOutputStream().write(HexFormat.of().parseHex("81ff000000000010000100000000"));
            assertThat(HexFormat.of().formatHex(socket.getInputStream().readAllBytes()))
                    .containsPattern("88..03f1");
        }
    }

    private String request(String methodAndPath) throws IOException {
        return exchange(methodAndPath + " HTTP/1.1\r\nHost: mud.example\r\n\r\n");
    }

    private String exchange(String request) throws IOException {
        try (Socket socket = connect()) {
            socket.getOutputStream().write(request.getBytes(ISO_8859_1));
            socket.shutdownOutput();
            return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
        }
    }

    private Socket connect() throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), listeners.httpPort());
        socket.setSoTimeout(30_000);
        return socket;
    }
}
