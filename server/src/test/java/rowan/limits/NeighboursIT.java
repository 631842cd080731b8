package rowan.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static rowan.limits.SmallServer.eventually;
import static rowan.testing.RunningServer.PASSWORD;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import rowan.protocol.Limit;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;
import rowan.testing.WebSocketClient;
import rowan.testing.Yard;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One address for everyone, as behind Docker, with real hashing and a player who misbehaves. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class NeighboursIT {
    private static final int SIGN_UPS = 10;

    private static TestDatabase database;
    private static SmallServer server;
    private static String databasePassword;

    @BeforeAll
    static void start(@TempDir Path folder) {
        database = Yard.create();
        // Accounts that match no password, so that guessing at them is quick.
        database.execute("""
                SELECT count(*) FROM generate_series(0, 19) AS n, engine.create_account('Away' || chr(97 + n), '', NULL)""");
        String url = database.address().psqlUrl();
        // A server that trusts its clients ignores the password.
        url = url.matches(".*://[^:/]*:[^/]*@.*") ? url : url.replaceFirst("@", ":chestnuts-roasting@");
        databasePassword = url.replaceFirst(".*://[^:]*:([^@]*)@.*", "$1");
        Map<String, String> environment = new HashMap<>(Map.of("ROWAN_DB", url, "ROWAN_LOG_FORMAT", "json"));
        // Only to save time: the other limits are the defaults.
        environment.put("ROWAN_MAX_SIGN_UPS", String.valueOf(SIGN_UPS));
        // A busy machine must not turn the neighbours away.
        environment.put("ROWAN_MAX_WAIT_MS", "0");
        server = new SmallServer(folder, environment, "--log-level debug");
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
    void idleConnectionsMakeWayForPlayers() throws IOException {
        TelnetClient ann = server.signUp("Ann");
        TelnetClient typing = server.connect();
        typing.send("Ann");
        typing.await("Password:");
        TelnetClient firstIdler = server.connect();
        firstIdler.await("Name:");

        int port = server.process.telnetPort();
        for (int i = 0; i < Limit.GUESTS_PER_ADDRESS.standard() + 100; i++) {
            server.keep(new Socket(InetAddress.getLoopbackAddress(), port));
        }

        assertThat(firstIdler.awaitClosed()).contains("Too many connections from your address have not logged in");
        eventually(() -> server.refusals(Limit.GUESTS_PER_ADDRESS) == 102);
        ann.send("say still here");
        ann.await("You say");
        typing.send(PASSWORD);
        typing.await("Exits:");
        server.signUp("Bob");
    }

    @Test
    void wrongPasswordsAndTokensKeepNobodyOut() throws IOException {
        server.signUp("Cy");
        String token = signUpInBrowser("Dee");
        TelnetClient guesser = server.connect();
        WebSocketClient forger = browser();

        for (int i = 0; i < 100; i++) {
            guesser.send("connect Away" + (char) ('a' + i % 20) + " guess");
            resume(forger, "forged" + i);
            forger.await("Your saved login has ended");
        }
        guesser.await("Too many wrong passwords from your address");
        guesser.send("connect Dee guess\n".repeat(10));
        guesser.await("Too many wrong passwords for that name");

        logIn("Cy").await("Exits:");
        resume(browser(), token).await("Exits:");
        logIn("Dee").await("Exits:");
        assertThat(server.refusals(Limit.GUESSES_PER_ADDRESS)).isPositive();
    }

    @Test
    @Order(Integer.MAX_VALUE) // It leaves no sign-ups for the others.
    void aRunOfSignUpsOnlyDelaysTheNext() throws IOException {
        server.signUp("Eve");
        for (char letter = 'a'; server.refusals(Limit.SIGN_UPS) == 0; letter++) {
            TelnetClient fake = server.connect();
            fake.send("create Fake" + letter + " " + PASSWORD);
            fake.await("Exits:");
        }

        logIn("Eve").await("Exits:");
        server.signUp("Fay");
    }

    @Test
    void floodsOfLinesAndFramesStayWithinTheHeap() throws IOException, SQLException {
        TelnetClient gil = server.signUp("Gil");
        database.execute("""
                SELECT count(*) FROM generate_series(0, 5) AS n, accounts AS gil,
                    engine.create_account('Flood' || chr(97 + n), gil.password_hash, NULL)
                WHERE gil.name = 'Gil'""");
        List<TelnetClient> flooders = "abcdef"
                .chars()
                .mapToObj(letter -> logIn("Flood" + (char) letter))
                .toList();
        flooders.forEach(flooder -> flooder.await("Exits:"));
        // Their lines pile up behind a command that waits for a lock.
        try (Connection operator = Yard.leaveOpen(database, Yard.touch("world.id('t/mug')"))) {
            flooders.forEach(flooder -> flooder.send("take mug\nquit\n" + ("x".repeat(4000) + "\n").repeat(990)));
            eventually(() -> server.refusals(Limit.BUFFERED_MIB) > 0);
            operator.rollback();
        }
        flooders.forEach(TelnetClient::awaitClosed);
        long refusedLines = server.refusals(Limit.BUFFERED_MIB);
        int frameBytes = Limit.FRAME_BYTES.standard();
        for (int i = 0; i < 500; i++) {
            Socket socket = server.keep(RawWebSocket.open(server.process.httpPort()));
            socket.getOutputStream().write(RawWebSocket.header(frameBytes));
            socket.getOutputStream().write(new byte[frameBytes - 1]);
        }

        eventually(() -> server.refusals(Limit.BUFFERED_MIB) > refusedLines + 300);
        assertThat(server.metric("rowan_buffered_bytes")).isLessThan(33 << 20);
        gil.send("say still here");
        gil.await("You say");
        logIn("Gil").await("Exits:");
    }

    @Test
    void theLogIsJsonWithNoSecretAndNoForgedEntry() {
        database.execute("""
                SELECT world.verb('parrot', ARRAY['parrot {text}'], help => 'Fails with what was typed.');
                SELECT world.system('parrot', 'verb', reads => '{parrot}',
                    sql => $$SELECT replace(text, '|', E'\\n')::integer::text AS kind, actor FROM batch$$)""");
        String token = signUpInBrowser("Hal");
        resume(browser(), token).await("Exits:");
        TelnetClient hal = server.connect();
        hal.send("connect Hal walnuts\nwalnuts!\nconnect Hal " + PASSWORD);
        hal.await("Exits:");
        hal.send("password\n" + PASSWORD + "\npeanuts\npeanuts");
        hal.await("has been changed");

        eventually(() -> {
            hal.send("parrot \"}|{\"level\":\"FORGED\"}");
            hal.await("> ");
            return server.process.err().contains("FORGED");
        });

        String log = server.process.err();
        assertThat(log + server.process.out())
                .doesNotContain(PASSWORD, "walnuts", "peanuts", token, "$argon2id$v", ":" + databasePassword + "@");
        List<JsonNode> entries = log.lines().map(JsonMapper.shared()::readTree).toList();
        assertThat(entries).allMatch(entry -> entry.path("level").asString().matches("DEBUG|INFO|WARN|ERROR"));
        assertThat(entries)
                .extracting(entry -> entry.path("message").asString())
                .contains("Hal resumed from 127.0.0.1", "Wrong password for Hal from 127.0.0.1");
    }

    private static TelnetClient logIn(String name) {
        TelnetClient client = server.connect();
        client.send("connect " + name + " " + PASSWORD);
        return client;
    }

    private static WebSocketClient browser() {
        return server.keep(WebSocketClient.connect(server.process.httpPort(), "rowan.v1"));
    }

    private static String signUpInBrowser(String name) {
        WebSocketClient client = browser();
        client.send("{\"type\":\"line\",\"text\":\"create " + name + " " + PASSWORD + "\"}");
        client.await("\"token\":\"");
        return client.await("\"").replace("\"", "");
    }

    private static WebSocketClient resume(WebSocketClient client, String token) {
        client.send("{\"type\":\"data\",\"name\":\"Rowan.Resume\",\"data\":{\"token\":\"" + token + "\"}}");
        return client;
    }
}
