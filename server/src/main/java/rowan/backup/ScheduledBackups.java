package rowan.backup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.database.FileErrors;

/** Takes backups on a thread of its own while a server runs. A failure is logged, and play goes on. */
public final class ScheduledBackups implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ScheduledBackups.class);
    /** The clock is read again this often, as it may be adjusted or the machine may sleep. */
    private static final Duration MAX_SLEEP = Duration.ofMinutes(1);

    private static final Duration RETRY_AFTER = Duration.ofMinutes(5);
    private static final Duration MAX_WAIT_AT_CLOSE = Duration.ofSeconds(2);

    private final DatabaseAddress address;
    private final BackupSchedule schedule;
    private final Thread thread = new Thread(this::run, "backups");
    private volatile boolean closed;
    private @Nullable DatabaseIdentity identity;
    private List<String> lastWarnings = List.of();

    private ScheduledBackups(DatabaseAddress address, BackupSchedule schedule) {
        this.address = address;
        this.schedule = schedule;
    }

    public static ScheduledBackups start(DatabaseAddress address, BackupSchedule schedule) {
        ScheduledBackups backups = new ScheduledBackups(address, schedule);
        backups.thread.setDaemon(true);
        backups.thread.start();
        return backups;
    }

    private void run() {
        try {
            while (!closed) {
                Thread.sleep(step().toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns how long to wait before the next step. */
    private Duration step() {
        try {
            Files.createDirectories(schedule.folder());
            Instant now = Instant.now();
            Instant due = schedule.nextDue(now, identity());
            if (due.isAfter(now)) {
                return shorter(Duration.between(now, due).plusMillis(1), MAX_SLEEP);
            }
            take(schedule.fileFor(now));
            return Duration.ZERO;
        } catch (IOException | SQLException | RuntimeException e) {
            Duration wait = shorter(schedule.every(), RETRY_AFTER);
            if (!closed) {
                String cause = e instanceof IOException file
                        ? FileErrors.describe(file)
                        : e instanceof Problem ? e.getMessage() : e.toString();
                LOG.error("The scheduled backup failed, and is tried again in {} s: {}", wait.toSeconds(), cause);
            }
            return wait;
        }
    }

    private DatabaseIdentity identity() throws SQLException {
        if (identity == null) {
            try (Connection connection = BackupConnections.open(address, "rowan backup")) {
                identity = DatabaseIdentity.of(connection);
            }
        }
        return identity;
    }

    private void take(Path file) throws IOException, SQLException {
        List<String> warnings = new ArrayList<>();
        Manifest saved = Backup.save(address, file, false, warnings::add);
        LOG.info("Saved {} rows to {}", saved.rows(), file);
        if (!warnings.equals(lastWarnings)) {
            warnings.forEach(warning -> LOG.warn("{}", warning));
            lastWarnings = warnings;
        }
        schedule.prune(file, identity());
    }

    private static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }

    /** Abandons a backup that is under way. */
    @Override
    public void close() {
        closed = true;
        thread.interrupt();
        try {
            thread.join(MAX_WAIT_AT_CLOSE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
