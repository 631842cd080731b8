package rowan.tick;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.DatabaseAddress;

/**
 * A second connection, which shows a {@link Standby} that this server is alive, and checks whether PostgreSQL is
 * working on the statement that the tick waits for. It writes nothing, so a full disk or a lost replica does not stop
 * it.
 */
final class Heartbeat implements AutoCloseable {
    /** The start of its application name, which ends with the number of the beat. */
    static final String NAME = "rowan heartbeat ";

    private static final Duration ROUND = Duration.ofMillis(250);
    private static final Duration MAX_SILENCE = Duration.ofSeconds(2);
    private static final String BEAT = """
            SELECT set_config('application_name', ?, false),
                   EXISTS (SELECT FROM pg_stat_get_activity(?) WHERE wait_event IS DISTINCT FROM 'ClientRead')""";
    private static final Logger LOG = LoggerFactory.getLogger(Heartbeat.class);

    /** The tick's connection, as other threads see it. */
    interface Watched {
        int backendPid();

        /** A number that differs for each wait on the database, or 0 between them. */
        long currentWait();

        /** PostgreSQL is still working on the statement, past its time limit. */
        void overdue(long wait);

        /** The database has stopped responding, so the call is to be aborted. */
        void abandon(long wait);
    }

    private final DatabaseAddress address;
    private final Watched watched;
    private final Duration maxWork;
    private final AtomicBoolean wasSeenWorking = new AtomicBoolean();
    private volatile @Nullable Connection connection;
    private volatile boolean closed;
    private long beats;

    Heartbeat(DatabaseAddress address, Watched watched, Duration statementTimeout) {
        this.address = address;
        this.watched = watched;
        this.maxWork = statementTimeout.plus(MAX_SILENCE);
    }

    void start() {
        inBackground("heartbeat", this::keepBeating);
        inBackground("tick watch", this::keepWatching);
    }

    @Override
    public void close() {
        closed = true;
        Connection open = connection;
        if (open != null) {
            Fence.abort(open);
        }
    }

    private void keepBeating() {
        Properties properties = new Properties();
        properties.setProperty("ApplicationName", NAME + 0);
        properties.setProperty("socketTimeout", Long.toString(MAX_SILENCE.toSeconds()));
        while (!closed) {
            try (Connection opened = address.connectPromptly(properties);
                    Statement settings = opened.createStatement();
                    PreparedStatement beat = opened.prepareStatement(BEAT)) {
                connection = opened;
                settings.execute("SET idle_session_timeout = '1min'");
                while (!closed) {
                    beat(beat);
                    LockSupport.parkNanos(ROUND.toNanos());
                }
            } catch (SQLException e) {
                LOG.debug("No heartbeat just now", e);
                LockSupport.parkNanos(ROUND.toNanos());
            }
        }
    }

    private void beat(PreparedStatement beat) throws SQLException {
        beat.setString(1, NAME + ++beats);
        beat.setInt(2, watched.backendPid());
        try (ResultSet row = beat.executeQuery()) {
            if (row.next() && row.getBoolean(2)) {
                wasSeenWorking.set(true);
            }
        }
    }

    /** Counts rounds instead of reading a clock, so that a JVM pause is not mistaken for a database stall. */
    private void keepWatching() {
        long lastWait = 0;
        long waitingRounds = 0;
        long silentRounds = 0;
        while (!closed) {
            LockSupport.parkNanos(ROUND.toNanos());
            long wait = watched.currentWait();
            boolean isWorking = wasSeenWorking.getAndSet(false);
            boolean isSameWait = wait != 0 && wait == lastWait;
            lastWait = wait;
            waitingRounds = isSameWait ? waitingRounds + 1 : 0;
            silentRounds = isSameWait && !isWorking ? silentRounds + 1 : 0;
            if (silentRounds == MAX_SILENCE.dividedBy(ROUND)) {
                watched.abandon(wait);
            } else if (waitingRounds == maxWork.dividedBy(ROUND)) {
                watched.overdue(wait);
            }
        }
    }

    private static void inBackground(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
    }
}
