package rowan.tick;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;

/**
 * Waits until the active server is dead, or its {@link Heartbeat} has not changed for a lease, and then takes the
 * world's lock. Only rounds in which the database answered count, so a database outage does not cause a takeover.
 */
public final class Standby {
    private static final Duration ROUND = Duration.ofMillis(100);
    /** A longer round counts as this long, as the database or this machine may have stalled the other server too. */
    private static final Duration MAX_ROUND = Duration.ofMillis(400);

    private static final String HEARTBEATS = "FROM pg_stat_activity WHERE datname = current_database()"
            + " AND starts_with(application_name, '" + Heartbeat.NAME + "')";
    private static final String HOLDER = Fence.holdersOf(WorldConnection.LOCK);
    private static final String LOOK = "SELECT coalesce((" + HOLDER + "), 0),"
            + " (SELECT coalesce(string_agg(pid || application_name, ',' ORDER BY pid), '') " + HEARTBEATS + ")";
    /** Terminates nothing if the lock has a different holder by now. */
    private static final String EVICT = "SELECT pg_terminate_backend(pid) FROM (" + HOLDER + " UNION "
            + Fence.holdersOf(Fence.LOCK) + " UNION SELECT pid " + HEARTBEATS + ") sessions WHERE (" + HOLDER + ") = ?";

    private static final Logger LOG = LoggerFactory.getLogger(Standby.class);

    /** @param holder the backend that holds the lock, or 0 */
    private record Observation(int holder, String heartbeats) {
        static final Observation NOBODY = new Observation(0, "");

        boolean showsLifeSince(Observation before) {
            return holder != before.holder || (holder != 0 && !heartbeats.equals(before.heartbeats));
        }
    }

    private final DatabaseAddress address;
    private final Duration statementTimeout;
    private final Duration lease;
    private String lastError = "";

    public Standby(DatabaseAddress address, Duration statementTimeout, Duration lease) {
        this.address = address;
        this.statementTimeout = statementTimeout;
        this.lease = lease;
    }

    /** Blocks until this server has the lock. Empty if it is cancelled first. */
    public Optional<WorldConnection> awaitLock(BooleanSupplier isCancelled) {
        Properties properties = new Properties();
        properties.setProperty("ApplicationName", "rowan standby");
        properties.setProperty("socketTimeout", "2");
        while (!isCancelled.getAsBoolean()) {
            try (Connection connection = address.connectPromptly(properties)) {
                if (awaitFreeLock(connection, isCancelled)) {
                    Optional<WorldConnection> world = WorldConnection.tryOpen(address, statementTimeout);
                    if (world.isPresent()) {
                        return world;
                    }
                }
            } catch (SQLException e) {
                report(SqlErrors.describe(e));
                LockSupport.parkNanos(2 * ROUND.toNanos());
            }
        }
        return Optional.empty();
    }

    private boolean awaitFreeLock(Connection connection, BooleanSupplier isCancelled) throws SQLException {
        try (PreparedStatement look = connection.prepareStatement(LOOK)) {
            Observation before = Observation.NOBODY;
            boolean sawHolder = false;
            long stillNanos = 0;
            for (long last = System.nanoTime(); !isCancelled.getAsBoolean(); LockSupport.parkNanos(ROUND.toNanos())) {
                Observation now = look(look);
                // Check twice: a database that is shutting down may end the other server's sessions before ours.
                if (sawHolder && now.equals(Observation.NOBODY) && before.equals(Observation.NOBODY)) {
                    LOG.info("The active server has gone. Taking over");
                    return true;
                }
                sawHolder |= now.holder() != 0;
                long roundNanos = System.nanoTime() - last;
                last += roundNanos;
                stillNanos = now.showsLifeSince(before) ? 0 : stillNanos + Math.min(roundNanos, MAX_ROUND.toNanos());
                if (stillNanos >= lease.toNanos()) {
                    evict(connection, now.holder());
                    LOG.warn("No server has been seen to run the world for {} s. Taking over", lease.toSeconds());
                    return true;
                }
                before = now;
            }
            return false;
        }
    }

    private static Observation look(PreparedStatement look) throws SQLException {
        try (ResultSet row = look.executeQuery()) {
            row.next();
            return new Observation(row.getInt(1), row.getString(2));
        }
    }

    private static void evict(Connection connection, int holder) throws SQLException {
        try (PreparedStatement evict = connection.prepareStatement(EVICT)) {
            evict.setInt(1, holder);
            evict.execute();
        }
    }

    private void report(String error) {
        if (!error.equals(lastError)) {
            lastError = error;
            LOG.warn("The standby cannot use the database, and keeps trying: {}", error);
        }
    }
}
