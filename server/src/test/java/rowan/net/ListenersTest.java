package rowan.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import rowan.protocol.Limit;
import rowan.protocol.Limits;
import rowan.protocol.Link;
import rowan.testing.TelnetClient;
import rowan.testing.WebSocketClient;

@ParameterizedClass
@MethodSource("availableSockets")
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ListenersTest {
    private static final int MAX_PER_ADDRESS = 2;

    private final BlockingQueue<Echo> sessions = new LinkedBlockingQueue<>();
    private final Service service = new Service(
            Limits.standard().with(Limit.CONNECTIONS_PER_ADDRESS, MAX_PER_ADDRESS),
            this::newSession,
            () -> true,
            Map::of);
    private Listeners listeners;

    @Parameter
    Sockets sockets;

    static Stream<Sockets> availableSockets() {
        return Stream.of(Sockets.best(), Sockets.NIO).distinct();
    }

    @BeforeEach
    void listen() throws IOException {
        listeners = open(0, 0);
    }

    @AfterEach
    void stop() {
        listeners.close();
    }

    @Test
    void aTelnetPlayerIsGreetedAnsweredAndSeenOff() throws Exception {
        try (TelnetClient player = telnet()) {
            assertThat(player.await("> ")).isEqualTo("Welcome\n> ");
            player.send("café 天使");
            assertThat(player.await("> ")).isEqualTo("heard café 天使\n> ");
            player.send("quit\r\nunheard");
            assertThat(player.awaitClosed()).isEqualTo("Goodbye\n> \n");
        }
        listeners.close();
        Echo session = sessions.take();
        assertThat(session.link.address()).isEqualTo("127.0.0.1");
        assertThat(session.calls).containsExactly("opened", "line café 天使", "line quit", "ended");
    }

    @Test
    void aPlainWebSocketCarriesLinesWithoutEscapeCodes() throws Exception {
        try (WebSocketClient player = webSocket()) {
            assertThat(player.await("> \n")).isEqualTo("Welcome\n> \n");
            player.send("one\ntwo");
            assertThat(player.await("two\n> \n")).isEqualTo("heard one\n> \nheard two\n> \n");
            player.send("quit");
            assertThat(player.awaitClosed()).isEqualTo("Goodbye\n> \n");
        }
        listeners.close();
        assertThat(sessions.take().calls).containsExactly("opened", "line one", "line two", "line quit", "ended");
    }

    @Test
    void thePagesSubprotocolCarriesJson() {
        try (WebSocketClient page = WebSocketClient.connect(listeners.httpPort(), "rowan.v1")) {
            page.await("Welcome");
            page.send("{\"type\":\"line\",\"text\":\"look\"}");
            assertThat(page.await("look\"}")).endsWith("{\"style\":\"speech\",\"text\":\"heard look\"}");
        }
    }

    @Test
    void aSessionHearsOfItsClientBeforeItOpens() throws Exception {
        try (WebSocketClient player = WebSocketClient.connect(listeners.httpPort(), "gmcp.mudstandards.org")) {
            player.await("Welcome");
            assertThat(sessions.take().calls).containsExactly("takes data: true", "opened");
        }
    }

    @Test
    void anOverlongLineIsReportedAndPlayGoesOn() {
        try (TelnetClient terminal = telnet();
                WebSocketClient script = webSocket()) {
            terminal.send("x".repeat(500_000) + "\nlook");
            script.send("x".repeat(500_000) + "\nlook");
            assertThat(terminal.await("heard look"))
                    .containsOnlyOnce("too long")
                    .doesNotContain("x");
            assertThat(script.await("heard look")).containsOnlyOnce("too long").doesNotContain("x");
        }
    }

    @Test
    void aClientThatClosesItsSendingSideStillGetsItsReplies() throws Exception {
        try (TelnetClient script = telnet()) {
            script.sendBytes("a\nb\nc".getBytes(UTF_8));
            script.endInput();
            assertThat(script.awaitClosed()).containsSubsequence("heard a", "heard b", "heard c");
        }
        listeners.close();
        assertThat(sessions.take().calls).containsExactly("opened", "line a", "line b", "line c", "ended");
    }

    @Test
    void inputEndsOnceWhenAClientResetsTheConnection() throws Exception {
        Echo session;
        try (Socket socket = rawTelnet()) {
            session = sessions.take();
            socket.setSoLinger(true, 0);
        }
        await().until(() -> session.calls.contains("ended"));
        listeners.close();
        assertThat(session.calls).containsExactly("opened", "ended");
    }

    @Test
    void lastWordsReachAClientThatIsStillTyping() {
        try (TelnetClient player = telnet()) {
            player.send("quit\n" + "more\n".repeat(50_000));
            assertThat(player.awaitClosed()).endsWith("Goodbye\n> \n");
        }
    }

    @Test
    void aClientThatStopsReadingIsDroppedAndOthersPlayOn() throws Exception {
        try (Socket deaf = rawTelnet()) {
            Echo session = sessions.take();
            try (TelnetClient other = telnet()) {
                for (int megabytes = 0; megabytes < 64 && !session.calls.contains("ended"); megabytes++) {
                    CompletableFuture.runAsync(() -> sayMegabyte(session), session.link::execute)
                            .get(30, SECONDS);
                    other.send("look");
                    other.await("heard look");
                }
            }
            assertThat(deaf.isClosed()).isFalse();
            assertThat(session.calls).containsExactly("opened", "ended");
        }
    }

    @Test
    void unreadNegotiationRepliesCountTowardsTheBuffer() throws Exception {
        byte[] questions = HexFormat.of().parseHex("fff6".repeat(32 * 1024));
        try (Socket deaf = rawTelnet()) {
            Echo session = sessions.take();
            assertThatThrownBy(() -> {
                        for (int i = 0; i < 1000; i++) {
                            deaf.getOutputStream().write(questions);
                        }
                    })
                    .isInstanceOf(IOException.class);
            await().until(() -> session.calls.contains("ended"));
        }
    }

    @Test
    void anAddressAtItsLimitIsToldSoOnBothPortsUntilItClosesOne() {
        try (TelnetClient first = telnet();
                WebSocketClient second = webSocket()) {
            first.await("Welcome");
            second.await("Welcome");
            try (TelnetClient third = telnet();
                    WebSocketClient fourth = webSocket()) {
                String refusal = "Too many connections from your address (the limit is 2).";
                assertThat(third.awaitClosed()).startsWith(refusal);
                assertThat(fourth.awaitClosed()).startsWith(refusal);
            }
            assertThat(sessions).hasSize(2);
            first.send("quit");
            await().untilAsserted(() -> {
                try (TelnetClient next = telnet()) {
                    next.await("Welcome");
                }
            });
        }
    }

    @Test
    void aSessionThatThrowsLosesOnlyItsOwnConnection() {
        try (TelnetClient failing = telnet();
                TelnetClient other = telnet()) {
            failing.send("fail");
            failing.awaitClosed();
            other.send("look");
            assertThat(other.await("look")).endsWith("heard look");
        }
    }

    @Test
    void closingDeliversWhatWasSentAndLaterTasksAreIgnored() throws Exception {
        try (TelnetClient terminal = telnet();
                WebSocketClient script = webSocket()) {
            terminal.await("> ");
            script.await("> \n");
            sessions.forEach(session -> session.link.execute(() -> session.say("Shutting down")));
            listeners.close();
            assertThat(terminal.awaitClosed()).isEqualTo("\nShutting down\n> \n");
            assertThat(script.awaitClosed()).isEqualTo("Shutting down\n> \n");
        }
        Link link = sessions.take().link;
        assertThatCode(() -> {
                    link.execute(() -> {});
                    link.schedule(Duration.ofSeconds(1), () -> {});
                })
                .doesNotThrowAnyException();
    }

    @Test
    void thePortsCanBeTakenAgainAtOnce() throws Exception {
        try (TelnetClient player = telnet()) {
            player.await("Welcome");
            listeners.close();
        }
        listeners = open(listeners.telnetPort(), listeners.httpPort());
        try (TelnetClient player = telnet()) {
            assertThat(player.await("\n")).isEqualTo("Welcome\n");
        }
    }

    @Test
    void aPortInUseIsNamedWithItsFlag() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            int port = taken.getLocalPort();
            assertThatThrownBy(() -> open(port, 0))
                    .isInstanceOf(IOException.class)
                    .hasMessageContainingAll("port " + port + ": Address already in use", "--telnet-port");
            assertThatThrownBy(() -> open(0, port)).hasMessageContainingAll("port " + port, "--http-port");
        }
        assertThatThrownBy(() -> open(70_000, 0)).hasMessageContainingAll("port 70000", "0 to 65535", "--telnet-port");
    }

    private static void sayMegabyte(Echo session) {
        for (int i = 0; i < 1000; i++) {
            session.say("chatter ".repeat(128));
        }
    }

    private Listeners open(int telnetPort, int httpPort) throws IOException {
        return Listeners.open(sockets, Network.plain("127.0.0.1", telnetPort, httpPort), service);
    }

    private Echo newSession(Link link) {
        Echo session = new Echo(link);
        sessions.add(session);
        return session;
    }

    private TelnetClient telnet() {
        return TelnetClient.connect(listeners.telnetPort());
    }

    private Socket rawTelnet() throws IOException {
        return new Socket(InetAddress.getLoopbackAddress(), listeners.telnetPort());
    }

    private WebSocketClient webSocket() {
        return WebSocketClient.connect(listeners.httpPort());
    }
}
