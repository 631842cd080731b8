package rowan.posts;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.DatabaseAddress;

/**
 * Sends {@code engine.posts}, one at a time for each URL. Its thread runs a statement only after a notification, a
 * reply or a wait that has ended.
 */
public final class PostSender implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PostSender.class);
    private static final Duration REPLY_TIMEOUT = Duration.ofSeconds(10);
    private static final int RECONNECT_MS = 2_000;
    private static final int MAX_SILENCE_MS = 30_000;
    /** How long it waits on the database's socket before it looks for replies, or for having been closed. */
    private static final int BUSY_WAIT_MS = 20;

    private static final int IDLE_WAIT_MS = 1_000;
    private static final int CLOSE_MS = 2_000;

    private final DatabaseAddress address;
    private final Thread thread = new Thread(this::run, "posts");
    /** By lane, until the reply has been recorded. */
    private final Map<String, Attempt> attempts = new ConcurrentHashMap<>();

    private volatile boolean closed;
    private @Nullable HttpClient client;

    private record Attempt(long id, String endpoint, String lane, CompletableFuture<Reply> reply) {}

    public PostSender(DatabaseAddress address) {
        this.address = address;
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    /** Waits a moment for replies, since a post whose reply is not recorded is sent again by the next server. */
    @Override
    public void close() {
        closed = true;
        try {
            if (!attempts.isEmpty()) {
                thread.join(CLOSE_MS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        while (!closed) {
            try (Connection connection = address.connect();
                    Statement statement = connection.createStatement()) {
                connection.setNetworkTimeout(Runnable::run, MAX_SILENCE_MS);
                statement.execute("LISTEN rowan_posts");
                serve(connection);
            } catch (SQLException e) {
                LOG.debug("Not sending posts just now", e);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RECONNECT_MS));
            }
        }
    }

    private void serve(Connection connection) throws SQLException {
        Instant next = Instant.MIN;
        while (!closed || !attempts.isEmpty()) {
            if ((recordReplies(connection) || !Instant.now().isBefore(next)) && !closed) {
                next = sendDue(connection);
            }
            boolean isBusy = !attempts.isEmpty() || next.isBefore(Instant.now().plusMillis(IDLE_WAIT_MS));
            if (connection.unwrap(PGConnection.class).getNotifications(isBusy ? BUSY_WAIT_MS : IDLE_WAIT_MS).length
                    > 0) {
                next = Instant.MIN;
            }
        }
    }

    /** Returns when the first of those that must wait is due. */
    private Instant sendDue(Connection connection) throws SQLException {
        Instant next = Instant.MAX;
        try (PreparedStatement statement = connection.prepareStatement("SELECT * FROM engine.next_posts()");
                ResultSet row = statement.executeQuery()) {
            while (row.next()) {
                long id = row.getLong("id");
                String lane = row.getString("lane");
                long waitMs = row.getLong("wait_ms");
                if (waitMs > 0) {
                    Instant due = Instant.now().plusMillis(waitMs);
                    next = due.isBefore(next) ? due : next;
                } else if (!attempts.containsKey(lane)) {
                    var reply = send(id, row.getString("url"), row.getString("body"));
                    attempts.put(lane, new Attempt(id, row.getString("endpoint"), lane, reply));
                }
            }
        }
        return next;
    }

    private CompletableFuture<Reply> send(long id, String url, String body) {
        if (client == null) {
            client = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .followRedirects(HttpClient.Redirect.NEVER)
                    .connectTimeout(REPLY_TIMEOUT)
                    .build();
        }
        try {
            HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                    .timeout(REPLY_TIMEOUT)
                    .header("Content-Type", "application/json")
                    .header("User-Agent", "Rowan")
                    .header("Rowan-Post-Id", Long.toString(id))
                    .POST(HttpRequest.BodyPublishers.ofString(body))
                    .build();
            return client.sendAsync(request, HttpResponse.BodyHandlers.ofInputStream())
                    .thenApply(PostSender::replyTo)
                    .exceptionally(Reply::of);
        } catch (IllegalArgumentException e) {
            return CompletableFuture.completedFuture(Reply.of(e));
        }
    }

    /** The body is never read, so one that is endless or slow costs nothing. */
    private static Reply replyTo(HttpResponse<InputStream> response) {
        try {
            response.body().close();
        } catch (IOException e) {
            LOG.debug("The body of a reply did not close");
        }
        return Reply.of(response.statusCode(), response.headers(), Instant.now());
    }

    /** Returns whether there were any. */
    private boolean recordReplies(Connection connection) throws SQLException {
        List<Attempt> ended = attempts.values().stream()
                .filter(attempt -> attempt.reply().isDone())
                .toList();
        for (Attempt attempt : ended) {
            Reply reply = attempt.reply().join();
            try (PreparedStatement finish = connection.prepareStatement("SELECT engine.finish_post(?, ?, ?, ?, ?)")) {
                finish.setLong(1, attempt.id());
                finish.setString(2, attempt.lane());
                finish.setString(3, reply.outcome().name());
                finish.setLong(4, reply.waitMs());
                finish.setString(5, reply.error());
                ResultSet row = finish.executeQuery();
                if (row.next() && row.getBoolean(1)) {
                    LOG.warn(
                            "A post to the endpoint {} failed: {}. See world.endpoints",
                            attempt.endpoint(),
                            reply.error());
                }
            }
            attempts.remove(attempt.lane());
        }
        return !ended.isEmpty();
    }
}
