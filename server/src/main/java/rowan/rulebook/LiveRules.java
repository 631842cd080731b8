package rowan.rulebook;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.DatabaseAddress;

/** The current rulebook, which follows the world's modules and content. */
public final class LiveRules implements Supplier<Rulebook>, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRules.class);
    private static final int RETRY_MS = 2_000;
    /** How long it waits for a notification before it looks for definitions changed by hand. */
    private static final int FOLLOW_EVERY_MS = 5_000;
    /** Longer than a content run may keep a table locked. */
    private static final int MAX_SILENCE_MS = 30_000;

    private final DatabaseAddress address;
    private final RulebookReader reader = new RulebookReader();
    private volatile Rulebook current = new Rulebook(List.of());
    private volatile boolean closed;
    private @Nullable Long definitions;

    /** It has no rules until {@link #reload}. */
    public LiveRules(DatabaseAddress address) {
        this.address = address;
    }

    /** Any thread. */
    @Override
    public Rulebook get() {
        return current;
    }

    public void reload() throws SQLException {
        try (Connection connection = address.connect()) {
            reload(connection);
        }
    }

    /** From one snapshot, or a verb could be seen without the role that guards it. */
    public synchronized void reload(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("BEGIN ISOLATION LEVEL REPEATABLE READ");
            try {
                current = reader.read(connection);
            } finally {
                statement.execute("ROLLBACK");
            }
        }
    }

    /** Works out anew what the caches watch: at the first call, and if anything has been redefined since the last. */
    public synchronized void followDefinitions(Connection connection) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement("SELECT engine.follow_definitions(?)")) {
            statement.setObject(1, definitions, Types.BIGINT);
            ResultSet row = statement.executeQuery();
            row.next();
            definitions = row.getObject(1, Long.class);
        }
    }

    /** Reloads whenever content changes, until closed. */
    public void follow() {
        Thread thread = new Thread(this::listen, "rules");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        closed = true;
    }

    private void listen() {
        while (!closed) {
            try (Connection connection = address.connect();
                    Statement statement = connection.createStatement()) {
                connection.setNetworkTimeout(Runnable::run, MAX_SILENCE_MS);
                statement.execute("LISTEN rowan_rules");
                // Whatever changed while nobody was listening.
                reload(connection);
                followDefinitions(connection);
                while (!closed) {
                    if (connection.unwrap(PGConnection.class).getNotifications(FOLLOW_EVERY_MS).length > 0) {
                        reload(connection);
                    } else {
                        followDefinitions(connection);
                    }
                }
            } catch (SQLException e) {
                LOG.debug("Not following changes to the rules just now", e);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RETRY_MS));
            } catch (RuntimeException e) {
                LOG.error("The rules could not be read, so the last that could stay in force", e);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RETRY_MS));
            }
        }
    }
}
