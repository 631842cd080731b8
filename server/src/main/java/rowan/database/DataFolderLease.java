package rowan.database;

import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import rowan.Problem;

/** One process's use of a data folder, from making sure that PostgreSQL runs to stopping it if nobody else is left. */
final class DataFolderLease {
    /** Long enough for a server to notice that its database has died, and to begin restarting it. */
    private static final Duration RESTART_TIMEOUT = Duration.ofSeconds(3);

    private final FolderLock lock;
    private final Cluster cluster;
    private final Watchdog watchdog;
    private final DatabaseAddress address;
    private FileLock use;
    private @Nullable FileLock serverLock;
    private int users;

    private DataFolderLease(
            FolderLock lock, Cluster cluster, Watchdog watchdog, FileLock use, DatabaseAddress address) {
        this.lock = lock;
        this.cluster = cluster;
        this.watchdog = watchdog;
        this.use = use;
        this.address = address;
    }

    static DataFolderLease begin(DataFolder folder) throws IOException {
        FolderLock lock = new FolderLock(folder);
        Watchdog watchdog = null;
        try {
            Cluster cluster = new Cluster(folder);
            FileLock gate = enterWhenSafe(folder, lock, cluster);
            watchdog = Watchdog.start(folder);
            DatabaseAddress address = cluster.ensureRunning();
            DataFolderLease lease = new DataFolderLease(lock, cluster, watchdog, lock.use(), address);
            gate.release();
            return lease;
        } catch (IOException | RuntimeException e) {
            lock.close();
            if (watchdog != null) {
                watchdog.trigger();
            }
            throw e;
        }
    }

    /**
     * Takes the gate once it is safe to go on. PostgreSQL may be started only if no process uses the folder: otherwise
     * it may be running in another container, and two on one cluster would destroy it. This also means that all users
     * see the same processes, so any of them can tell that it has died.
     */
    private static FileLock enterWhenSafe(DataFolder folder, FolderLock lock, Cluster cluster) throws IOException {
        Deadline deadline = new Deadline(RESTART_TIMEOUT);
        do {
            FileLock gate = lock.enterGate();
            if (lock.isUnused() || cluster.isRunning()) {
                return gate;
            }
            gate.release();
        } while (deadline.pause());
        throw new Problem("Another Rowan is using " + folder.root() + ", but its PostgreSQL has died or runs in"
                + " another container.\nStop that Rowan first, or run this command beside it.");
    }

    DatabaseAddress address() {
        return address;
    }

    Path root() {
        return cluster.root();
    }

    boolean hasMoved() throws IOException {
        return cluster.hasMoved();
    }

    boolean isRunning() throws IOException {
        return cluster.isRunning();
    }

    void restart() throws IOException {
        FileLock gate = lock.enterGate();
        try {
            cluster.restart(address.port());
        } finally {
            gate.release();
        }
    }

    /** Adds a user. False if it is a server, and the folder already has one. */
    boolean addUser(boolean server) throws IOException {
        if (server) {
            FileLock taken = serverLock == null ? lock.tryServerLock() : null;
            if (taken == null) {
                return false;
            }
            serverLock = taken;
        }
        users++;
        return true;
    }

    void removeUser(boolean server) throws IOException {
        users--;
        if (server && serverLock != null) {
            serverLock.release();
            serverLock = null;
        }
    }

    boolean isShared() throws IOException {
        FileLock gate = lock.enterGate();
        try {
            use.release();
            return users > 1 || !lock.isUnused();
        } finally {
            use = lock.use();
            gate.release();
        }
    }

    boolean hasNoUsers() {
        return users == 0;
    }

    void end() throws IOException {
        try (lock) {
            use.release();
            cluster.stopIfUnused(lock);
            watchdog.cancel();
        }
    }
}
