package rowan.limits;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static rowan.limits.SmallServer.eventually;
import static rowan.testing.RunningServer.PASSWORD;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.protocol.Limit;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;
import rowan.testing.WebSocketClient;
import rowan.testing.Yard;

/** Each limit, set low by its flag or its twin, against a real server process. */
class LimitsIT {
    private static TestDatabase database;
    private static SmallServer server;

    @BeforeAll
    static void start(@TempDir Path folder) {
        database = Yard.create();
        database.execute("SELECT world.room('t/barn', 'Barn', repeat('Hay. ', 1500))");
        server = new SmallServer(
                folder, Map.of("ROWAN_DB", database.address().psqlUrl(), "ROWAN_MAX_LINE_BYTES", "300"), """
                --load-test --pace 0 --trusted-proxy 127.0.0.1 --max-frame-bytes 20000 --max-subnegotiation-bytes 1024
                --max-queued-lines 20 --max-unread-bytes 20000 --max-connections 6 --max-connections-per-address 4
                --max-login-seconds 8 --max-guesses-per-account 2 --max-guesses-per-address 3
                --max-letters 2 --max-aliases 2 --max-wait-ms 0""");
    }

    @AfterEach
    void hangUp() throws Exception {
        server.hangUp();
    }

    @AfterAll
    static void stop() {
        server.process.close();
        database.close();
    }

    @Test
    void aLineLargerThanTheHeapIsDiscardedAndTheNextRuns() throws IOException {
        TelnetClient ann = server.signUp("Ann");
        byte[] mebibyte = "x".repeat(1 << 20).getBytes(ISO_8859_1);
        for (int i = 0; i < 100; i++) {
            ann.sendBytes(mebibyte);
        }
        ann.send("\r\nsay still here");

        ann.await("That line was longer than 300 bytes");
        ann.await("You say, \"still here\"");
        assertThat(server.refusals(Limit.LINE_BYTES)).isOne();
    }

    @Test
    void aLongSubnegotiationIsIgnored() throws IOException {
        TelnetClient bob = server.signUp("Bob");
        bob.sendBytes(("\u00ff\u00fa\u00c9" + "x".repeat(1025) + "\u00ff\u00f0say on\n").getBytes(ISO_8859_1));

        bob.await("You say, \"on\"");
        assertThat(server.refusals(Limit.SUBNEGOTIATION_BYTES)).isOne();
    }

    @Test
    void aLargeFrameClosesItsConnection() throws IOException {
        Socket socket = server.keep(RawWebSocket.open(server.process.httpPort()));
        socket.getOutputStream().write(RawWebSocket.header(20_001));

        assertThat(RawWebSocket.readToEnd(socket)).containsPattern("88..03f1");
        assertThat(server.refusals(Limit.FRAME_BYTES)).isOne();
    }

    @Test
    void linesPastTheQueueAreIgnoredAndTheRestRun() throws IOException, SQLException {
        TelnetClient cy = server.signUp("Cy");
        long before = server.refusals(Limit.QUEUED_LINES);
        try (Connection operator = Yard.leaveOpen(database, Yard.touch("world.id('t/mug')"))) {
            cy.send("take mug\n" + "say kept\n".repeat(20) + "say lost");
            cy.await("You have 20 lines waiting.");
            operator.rollback();
        }
        for (int i = 0; i < 20; i++) {
            cy.await("You say, \"kept\"");
        }
        cy.send("say end");

        assertThat(cy.await("\"end\"")).doesNotContain("lost");
        assertThat(server.refusals(Limit.QUEUED_LINES)).isEqualTo(before + 1);
    }

    @Test
    void aClientThatNeverReadsIsDropped() throws IOException {
        Socket deaf = server.keep(new Socket());
        deaf.setReceiveBufferSize(1024);
        deaf.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.process.telnetPort()));
        deaf.getOutputStream().write(("create Dee " + PASSWORD + "\neast\n").getBytes(ISO_8859_1));

        eventually(() -> {
            try {
                deaf.getOutputStream().write("look\n".repeat(20).getBytes(ISO_8859_1));
                return false;
            } catch (IOException dropped) {
                return true;
            }
        });
        assertThat(server.refusals(Limit.UNREAD_BYTES)).isOne();
    }

    @Test
    void connectionsAreLimitedByAddressAndInAll() throws IOException {
        for (int i = 0; i < 4; i++) {
            enterFrom("192.0.2.1", "create Ed" + (char) ('a' + i));
        }
        assertThat(from("192.0.2.1").awaitClosed()).contains("from your address (the limit is 4)");
        enterFrom("192.0.2.2", "create Eve");
        enterFrom("192.0.2.2", "create Eli");

        assertThat(server.connect().awaitClosed()).contains("The server is full (6 connections)");
        assertThat(server.refusals(Limit.CONNECTIONS_PER_ADDRESS)).isOne();
        assertThat(server.refusals(Limit.CONNECTIONS)).isOne();
    }

    @Test
    void timeRunsOutForOneWhoDoesNotLogIn() throws IOException {
        TelnetClient fay = server.signUp("Fay");

        assertThat(server.connect().awaitClosed()).contains("The time to log in has run out.");
        fay.send("say here");
        fay.await("You say");
        assertThat(server.refusals(Limit.LOGIN_SECONDS)).isPositive();
    }

    @Test
    void aStrangersGuessesAreLimitedByAccountAndByAddress() throws IOException {
        server.signUp("Gil");
        server.signUp("Guy");
        WebSocketClient stranger = from("192.0.2.3");

        stranger.send("connect Gil a\nconnect Gil b\nconnect Gil c\nconnect Guy d\nconnect Guy e");

        assertThat(stranger.await("Too many wrong passwords").split("is wrong", -1))
                .hasSize(3);
        assertThat(stranger.await("Too many wrong passwords").split("is wrong", -1))
                .hasSize(2);
        assertThat(server.refusals(Limit.GUESSES_PER_ACCOUNT)).isOne();
        assertThat(server.refusals(Limit.GUESSES_PER_ADDRESS)).isOne();
        enterFrom("192.0.2.4", "connect Gil");
    }

    @Test
    void aBoxAndAListOfAliasesFillUp() {
        TelnetClient hal = server.signUp("Hal");
        server.signUp("Ida");

        hal.send("mail ida one\nmail ida two\nmail ida three\nalias a look\nalias b look\nalias c look");

        hal.await("Ida has no room for more mail");
        hal.await("You have 2 aliases, which is the limit.");
        assertThat(database.column("SELECT text FROM letters ORDER BY number")).containsExactly("one", "two");
        assertThat(database.column("SELECT name FROM aliases ORDER BY name")).containsExactly("a", "b");
    }

    @Test
    void theMetricsCountPlayAndStayOffThePublicPort() throws IOException {
        TelnetClient jo = server.signUp("Jo");
        double commands = server.metric("rowan_commands_total");

        jo.send("inventory");

        eventually(() -> server.metric("rowan_commands_total") > commands);
        assertThat(server.metric("rowan_system_seconds_total{system=\"looking/room\"}"))
                .isPositive();
        assertThat(server.metric("rowan_players")).isOne();
        assertThat(server.metric("rowan_connections")).isOne();
        assertThat(server.metric("jvm_memory_max_bytes{area=\"heap\"}")).isBetween(80e6, 101e6);
        assertThat(server.scrape().lines())
                .allMatch(line ->
                        line.matches("# (HELP|TYPE) \\w+ .+|\\w+(\\{\\w+=\"[^\"]+\"})? \\d+(\\.\\d+)?(E-?\\d+)?"));
        TelnetClient web = server.keep(TelnetClient.connect(server.process.httpPort()));
        web.send("GET /metrics HTTP/1.1\r\n");
        web.await("404 Not Found");
    }

    private static WebSocketClient from(String address) {
        return server.keep(WebSocketClient.withHeader(server.process.httpPort(), "X-Forwarded-For", address));
    }

    private static void enterFrom(String address, String words) {
        WebSocketClient client = from(address);
        client.send(words + " " + PASSWORD);
        client.await("Exits:");
    }
}
