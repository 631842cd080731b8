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
    private static final Duration RESTART_PATIENCE = Duration.ofSeconds(3);

    private final FolderLock lock;
    private final Cluster cluster;
    private final Watchdog watchdog;
    private final DatabaseAddress address;
    private FileLock use;
    private @Nullable FileLock serverSeat;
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
                watchdog.unleash();
            }
            throw e;
        }
    }

    /**
     * A newcomer starts PostgreSQL only in a folder that nobody uses: it may be running out of our sight, and two on
     * one cluster would destroy it. So all users see the same processes, and any of them can tell that it has died.
     */
    private static FileLock enterWhenSafe(DataFolder folder, FolderLock lock, Cluster cluster) throws IOException {
        Deadline deadline = new Deadline(RESTART_PATIENCE);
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

    /** False for a second server. */
    boolean admit(boolean server) throws IOException {
        if (server) {
            FileLock seat = serverSeat == null ? lock.takeServerSeat() : null;
            if (seat == null) {
                return false;
            }
            serverSeat = seat;
        }
        users++;
        return true;
    }

    void dismiss(boolean server) throws IOException {
        users--;
        if (server && serverSeat != null) {
            serverSeat.release();
            serverSeat = null;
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

    boolean isVacant() {
        return users == 0;
    }

    void end() throws IOException {
        try (lock) {
            use.release();
            cluster.stopIfUnused(lock);
            watchdog.dismiss();
        }
    }
}
