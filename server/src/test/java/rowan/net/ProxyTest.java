package rowan.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.http.WebSocketHandshakeException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.testing.TelnetClient;
import rowan.testing.WebSocketClient;
import rowan.web.Origins;

/** The test is the proxy. The addresses that it names are only text in its headers. */
class ProxyTest {
    private static final String VERSION_2 = "0d0a0d0a000d0a515549540a";
    private static final String HEADER = "PROXY TCP4 192.0.2.7 192.0.2.1 5000 4000";

    private final BlockingQueue<String> addresses = new LinkedBlockingQueue<>();

    @AutoClose
    private Listeners listeners;

    @ParameterizedTest
    @CsvSource({
        HEADER + ", 192.0.2.7",
        "PROXY TCP6 2001:db8:0:0:0:0:0:7 2001:db8::1 5000 4000, 2001:db8::7",
        "PROXY UNKNOWN, 127.0.0.1",
        VERSION_2 + "2111000cc0000207c000020113880fa0, 192.0.2.7",
        VERSION_2 + "20000000, 127.0.0.1"
    })
    void aTrustedProxysHeaderGivesTheAddressAndWhatFollowsIsKept(String header, String address) throws IOException {
        listen("127.0.0.0/8", Proxies.Header.X_FORWARDED_FOR, Port.TELNET);
        String start = header.startsWith("PROXY")
                ? header + "\r\n"
                : new String(HexFormat.of().parseHex(header), ISO_8859_1);
        try (TelnetClient player = telnet()) {
            player.sendBytes((start + "look\r\n").getBytes(ISO_8859_1));
            assertThat(player.await("heard look")).startsWith("Welcome");
        }
        assertThat(addresses).containsExactly(address);
    }

    @ParameterizedTest
    @ValueSource(strings = {"connect Ann hazelnuts", "PROXY TCP4 nonsense", ""})
    void aTrustedProxyThatSendsNoHeaderIsSentNothing(String line) throws IOException {
        listen("127.0.0.1", Proxies.Header.X_FORWARDED_FOR, Port.TELNET);
        try (TelnetClient proxy = telnet()) {
            proxy.send(line);
            proxy.endInput();
            assertThat(proxy.awaitClosed()).isEmpty();
        }
        assertThat(addresses).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"192.0.2.0/24, TELNET", "::/0, TELNET", "127.0.0.1, HTTP"})
    void aHeaderFromAStrangerOrOnAnotherPortIsJustALine(String trusted, Port port) throws IOException {
        listen(trusted, Proxies.Header.X_FORWARDED_FOR, port);
        try (TelnetClient player = telnet()) {
            player.send(HEADER);
            player.await("heard " + HEADER);
        }
        assertThat(addresses).containsExactly("127.0.0.1");
    }

    @Test
    void theLimitByAddressCountsPlayersAndNotTheirProxy() throws IOException {
        listen("127.0.0.1", Proxies.Header.X_FORWARDED_FOR, Port.TELNET);
        try (TelnetClient first = telnet();
                TelnetClient other = telnet();
                TelnetClient same = telnet()) {
            first.send(HEADER);
            first.await("Welcome");
            other.send(HEADER.replace(".7", ".8"));
            other.await("Welcome");
            same.send(HEADER);
            assertThat(same.awaitClosed()).startsWith("Too many connections from your address");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            127.0.0.0/8  | X_FORWARDED_FOR | X-Forwarded-For | 192.0.2.66, 192.0.2.7, 127.0.0.2                   | 192.0.2.7
            127.0.0.1    | X_FORWARDED_FOR | X-Forwarded-For | 192.0.2.7:5000                                     | 192.0.2.7
            127.0.0.1    | X_FORWARDED_FOR | X-Forwarded-For | 2001:db8::7                                        | 2001:db8::7
            127.0.0.1    | X_FORWARDED_FOR | X-Forwarded-For | 192.0.2.66, unknown                                | 127.0.0.1
            192.0.2.0/24 | X_FORWARDED_FOR | X-Forwarded-For | 192.0.2.66                                         | 127.0.0.1
            127.0.0.1    | X_FORWARDED_FOR | Forwarded       | for=192.0.2.66                                     | 127.0.0.1
            127.0.0.1    | FORWARDED       | X-Forwarded-For | 192.0.2.66                                         | 127.0.0.1
            127.0.0.1    | FORWARDED       | Forwarded       | for=192.0.2.66, proto=https;For="[2001:db8::7]:80" | 2001:db8::7
            """)
    void onlyWhatTrustedProxiesWroteInTheirHeaderIsBelieved(
            String trusted, Proxies.Header believed, String sent, String value, String address) throws IOException {
        listen(trusted, believed, Port.TELNET);
        try (WebSocketClient player = WebSocketClient.withHeader(listeners.httpPort(), sent, value)) {
            player.await("Welcome");
        }
        assertThat(addresses).containsExactly(address);
    }

    @Test
    void aListedOriginMayPlayAndItsNeighboursMayNot() throws IOException {
        listen("127.0.0.1", Proxies.Header.X_FORWARDED_FOR, Port.TELNET);
        int port = listeners.httpPort();
        try (WebSocketClient page = WebSocketClient.withHeader(port, "Origin", "https://play.example")) {
            page.await("Welcome");
        }
        for (String origin : List.of("http://play.example", "https://play.example:8443", "https://play.example.test")) {
            assertThatThrownBy(() -> WebSocketClient.withHeader(port, "Origin", origin))
                    .hasCauseInstanceOf(WebSocketHandshakeException.class);
        }
    }

    private void listen(String trusted, Proxies.Header header, Port proxyProtocol) throws IOException {
        Network network = new Network(
                "127.0.0.1",
                Map.of(Port.TELNET, 0, Port.HTTP, 0),
                null,
                new Proxies(List.of(AddressRange.parse(trusted)), Set.of(proxyProtocol), header),
                new Origins(Set.of(Origins.parse("HTTPS://Play.example:443/"))));
        listeners = Listeners.open(network, Echo.service(1, addresses));
    }

    private TelnetClient telnet() {
        return TelnetClient.connect(listeners.telnetPort());
    }
}
