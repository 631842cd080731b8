package rowan.posts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.content.BundledWorld;
import rowan.testing.RunningServer;
import rowan.testing.Slow;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;

/** Posts go to a mock on loopback, which answers 204 once its scripted replies are used up. */
@Slow
class PostSenderTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final String STATE = "SELECT concat_ws(' ', sent, waiting, dropped, is_stopped, last_error)"
            + " FROM world.endpoints WHERE name = 'a'";

    private final TestDatabase database = TestDatabase.of(BundledWorld.STARTER, Set.of("webhooks"));
    private final List<String> received = new CopyOnWriteArrayList<>();
    private final Queue<Scripted> script = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Void> slowMayAnswer = new CompletableFuture<>();
    private final ExecutorService handlers = Executors.newFixedThreadPool(3);
    private final PostSender sender = new PostSender(database.address());
    private HttpServer mock;

    private record Scripted(int status, Map<String, String> headers) {}

    @BeforeEach
    void listen() throws IOException {
        mock = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        mock.setExecutor(handlers);
        mock.createContext("/", this::answer);
        mock.start();
        database.execute("SELECT world.endpoint('a', '%1$s/a'), world.endpoint('also_a', '%1$s/a'),".formatted(url())
                + " world.endpoint('slow', '" + url() + "/slow')");
    }

    @AfterEach
    void stop() {
        slowMayAnswer.complete(null);
        sender.close();
        mock.stop(0);
        handlers.shutdown();
        database.close();
    }

    @Test
    void aChannelsLineReachesDiscordFromARunningServer() throws SQLException, IOException {
        database.execute("SELECT world.webhook('a', channels => '{chat}')");
        try (RunningServer server = new RunningServer(database.address(), 0)) {
            TelnetClient ann = server.signUp("Ann");
            ann.send("chat héllo @here");
            awaitState("1 0 0 f");
        }
        assertThat(received).containsExactly("""
                /a {"flags": 4, "content": "[chat] Ann: héllo \\\\@here", "allowed_mentions": {"parse": []}}""");
    }

    @Test
    void postsKeepTheirOrderThroughFailuresWhileAnotherUrlHangs() {
        script.addAll(List.of(
                new Scripted(500, Map.of()), new Scripted(429, Map.of("Retry-After", "0.2")),
                new Scripted(200, Map.of()), new Scripted(400, Map.of())));
        database.execute("BEGIN; SELECT game.post('{a}', '{0}'); ROLLBACK");
        database.execute("SELECT game.post('{slow, a, a, also_a, a}', '{9, 1, 2, 3, 4}')");
        sender.start();
        awaitState("2 0 1 f HTTP 400");
        assertThat(received)
                .contains("/slow 9")
                .filteredOn(post -> post.startsWith("/a"))
                .containsExactly("/a 1", "/a 1", "/a 1", "/a 2", "/a 3", "/a 4");
    }

    @Test
    void aSpentRateLimitARedirectAndAMissingUrlEachHoldTheNextPostUntilARetry() {
        script.addAll(List.of(
                new Scripted(204, Map.of("X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "900.5")),
                new Scripted(307, Map.of("Location", url() + "/elsewhere")),
                new Scripted(404, Map.of())));
        sender.start();
        database.execute("SELECT game.post('{a, a}', '{1, 2}')");
        awaitState("1 1 0 f");
        assertThat(database.value("SELECT wait_ms > 800000 FROM engine.next_posts()"))
                .isEqualTo("t");
        for (String state : List.of(
                "1 1 0 f HTTP 307, a redirect, which is not followed", "1 1 0 t HTTP 404", "2 0 0 f HTTP 404")) {
            database.execute("SELECT world.retry_endpoint('a')");
            awaitState(state);
        }
        assertThat(received).containsExactly("/a 1", "/a 2", "/a 2", "/a 2");
    }

    @Test
    void aPostOfYesterdayIsDroppedAndALostConnectionIsReportedWithoutItsUrl() {
        database.execute("SELECT world.endpoint('a', '" + url() + "/hangup')");
        database.execute("SELECT game.post('{a, a}', '{1, 2}');"
                + "UPDATE engine.posts SET queued_at = now() - interval '25 hours' WHERE body = '1'");
        sender.start();
        awaitState("0 1 1 f the connection failed");
    }

    private void awaitState(String state) {
        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(database.value(STATE)).isEqualTo(state));
    }

    private String url() {
        return "http://127.0.0.1:" + mock.getAddress().getPort();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            received.add(path + " " + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            if (path.equals("/slow")) {
                slowMayAnswer.join();
            } else if (path.equals("/hangup")) {
                return;
            }
            Scripted reply = path.equals("/a") ? script.poll() : null;
            if (reply != null) {
                reply.headers().forEach(exchange.getResponseHeaders()::add);
            }
            exchange.sendResponseHeaders(reply == null ? 204 : reply.status(), -1);
        }
    }
}
