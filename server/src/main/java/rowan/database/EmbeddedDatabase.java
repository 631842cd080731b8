package rowan.database;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;

/**
 * The PostgreSQL in a data folder. Any number of commands and at most one server share it: the first starts it and the
 * last stops it. A server restarts it if it dies, and stops if the folder is moved.
 */
public final class EmbeddedDatabase implements Database {
    /** File locks belong to a process, so all users of a folder in this one share a lease. Guarded by itself. */
    private static final Map<Path, DataFolderLease> LEASES = new HashMap<>();

    private static final Duration CHECK_EVERY = Duration.ofMillis(500);
    private static final Duration RETRY_EVERY = Duration.ofSeconds(1);
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedDatabase.class);

    private final DataFolderLease lease;
    private final boolean server;
    private final CompletableFuture<Void> lost = new CompletableFuture<>();
    private volatile boolean closed;

    private EmbeddedDatabase(DataFolderLease lease, boolean server) {
        this.lease = lease;
        this.server = server;
    }

    /** Refuses a folder that already has a server. */
    public static EmbeddedDatabase openForServer(Path folder) {
        return open(folder, true).keptAlive();
    }

    /** Shares the folder with the active server, and likewise restarts the database if it dies. */
    public static EmbeddedDatabase openForStandby(Path folder) {
        return open(folder, false).keptAlive();
    }

    public static EmbeddedDatabase openForCommand(Path folder) {
        return open(folder, false);
    }

    private static EmbeddedDatabase open(Path path, boolean server) {
        synchronized (LEASES) {
            try {
                DataFolder folder = DataFolder.create(path);
                DataFolderLease lease = LEASES.get(folder.root());
                if (lease == null) {
                    lease = DataFolderLease.begin(folder);
                    LEASES.put(folder.root(), lease);
                }
                EmbeddedDatabase database = new EmbeddedDatabase(lease, server);
                if (!lease.addUser(server)) {
                    database.endIfUnused();
                    throw new Problem("Another Rowan server is running on " + folder.root() + ".\n"
                            + "Stop it first, or give this one its own folder with --data.");
                }
                return database;
            } catch (IOException e) {
                throw new Problem(
                        "Cannot use the data folder " + path + ": " + FileErrors.describe(e) + ".\n"
                                + "Put that right, or choose another folder with --data.",
                        e);
            }
        }
    }

    @Override
    public DatabaseAddress address() {
        return lease.address();
    }

    @Override
    public CompletableFuture<Void> lost() {
        return lost;
    }

    /** Whether a server or another command keeps the database up after this is closed. */
    public boolean isUsedElsewhere() {
        synchronized (LEASES) {
            try {
                return lease.isShared();
            } catch (IOException e) {
                throw new Problem("Cannot check the data folder's lock: " + FileErrors.describe(e), e);
            }
        }
    }

    @Override
    public void close() {
        synchronized (LEASES) {
            if (closed) {
                return;
            }
            closed = true;
            try {
                lease.removeUser(server);
                endIfUnused();
            } catch (IOException e) {
                throw new Problem("Cannot stop the embedded database: " + FileErrors.describe(e), e);
            }
        }
    }

    private EmbeddedDatabase keptAlive() {
        Thread keeper = new Thread(this::keepAlive, "database keeper");
        keeper.setDaemon(true);
        keeper.start();
        return this;
    }

    private void keepAlive() {
        boolean isFailing = false;
        while (!closed) {
            LockSupport.parkNanos((isFailing ? RETRY_EVERY : CHECK_EVERY).toNanos());
            try {
                synchronized (LEASES) {
                    if (!closed && lease.hasMoved()) {
                        // PostgreSQL loads its libraries by their old path, so new connections would fail.
                        lost.completeExceptionally(new Problem("The data folder " + lease.root()
                                + " has been moved or deleted, so the server has stopped."
                                + "\nStart it again with --data naming the folder's new place."));
                        return;
                    }
                    if (!closed && !lease.isRunning()) {
                        lease.restart();
                        LOG.warn("The embedded database had stopped, and has been started again");
                    }
                }
                isFailing = false;
            } catch (IOException | RuntimeException e) {
                if (!isFailing) {
                    LOG.error("The embedded database has stopped. Rowan keeps trying to start it: {}", e.getMessage());
                }
                isFailing = true;
            }
        }
    }

    private void endIfUnused() throws IOException {
        if (lease.hasNoUsers()) {
            LEASES.values().remove(lease);
            lease.end();
        }
    }
}
