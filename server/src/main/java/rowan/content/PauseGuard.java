package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.tick.WorldConnection;

/**
 * Ends a run that keeps tables of a running game locked for too long. Commands wait for a lock for 30 seconds, so
 * ending the run well before that means that none is lost.
 */
final class PauseGuard implements AutoCloseable {
    static final Duration MAX_PAUSE = Duration.ofSeconds(15);

    private static final Logger LOG = LoggerFactory.getLogger(PauseGuard.class);
    private static final int POLL_MS = 100;
    private static final String IN_PLAY = """
            SELECT pid FROM pg_locks JOIN pg_database ON pg_database.oid = database
            WHERE datname = current_database() AND locktype = 'advisory' AND granted
              AND (classid::bigint << 32 | objid::bigint) = ?::bigint""";
    /** Read on another connection, so the run's new tables are left out. A queued lock request blocks others too. */
    private static final String LOCKED_TABLES = """
            SELECT relname FROM pg_locks JOIN pg_class ON pg_class.oid = relation
            WHERE pid = ?::integer AND relkind IN ('r', 'p', 'v') AND relnamespace::regnamespace::text <> 'migrations'
              AND mode IN ('ShareLock', 'ShareRowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock')
            ORDER BY relname LIMIT 1""";

    private final Connection run;
    private final String runPid;
    private final Connection observer;
    private final Duration maxPause;
    private final ScheduledExecutorService poller = Executors.newSingleThreadScheduledExecutor();
    private long freeAt = System.nanoTime();
    private volatile String overheld = "";

    PauseGuard(DatabaseAddress address, Connection run, Duration maxPause) throws SQLException {
        this.run = run;
        this.runPid = Integer.toString(run.unwrap(PGConnection.class).getBackendPID());
        this.observer = address.connect();
        this.maxPause = maxPause;
    }

    boolean isInPlay() throws SQLException {
        return !Sql.column(observer, IN_PLAY, Long.toString(WorldConnection.LOCK))
                .isEmpty();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    List<String> watch(Migrations.Run work) throws SQLException {
        // While it waits for someone's open transaction, it holds rows that players may need.
        Sql.execute(run, "SET lock_timeout = '10s'");
        poller.scheduleWithFixedDelay(this::poll, 0, POLL_MS, TimeUnit.MILLISECONDS);
        try {
            return work.run();
        } catch (Problem | SQLException e) {
            if (overheld.isEmpty()) {
                throw e;
            }
            throw new Problem(
                    ("This run changes tables, and was stopped after it had held up play for %d s by locking %s."
                                    + "\nApply the files that change tables first and the rest afterwards, or restart"
                                    + " the server, which applies them all.\nNo content was applied.")
                            .formatted(maxPause.toSeconds(), overheld),
                    e);
        }
    }

    private void poll() {
        try {
            List<String> locked = Sql.column(observer, LOCKED_TABLES, runPid);
            if (locked.isEmpty() || !isInPlay()) {
                freeAt = System.nanoTime();
            } else if (System.nanoTime() - freeAt > maxPause.toNanos()) {
                overheld = locked.get(0);
                // A cancel would be lost if it came between two statements.
                Sql.column(observer, "SELECT pg_terminate_backend(?::integer)", runPid);
            }
        } catch (SQLException e) {
            LOG.debug("Cannot see the locks of the content run", e);
        }
    }

    @Override
    public void close() throws SQLException {
        poller.shutdownNow();
        observer.close();
    }
}
