package rowan.database;

import java.io.IOException;
import java.nio.channels.FileLock;
import org.jspecify.annotations.Nullable;

/** One process's use of a data folder, from making sure that PostgreSQL runs to stopping it if nobody else is left. */
final class Tenancy {
    private final FolderLock lock;
    private final Cluster cluster;
    private final Watchdog watchdog;
    private final DatabaseAddress address;
    private FileLock use;
    private @Nullable FileLock serverSeat;
    private int users;

    private Tenancy(FolderLock lock, Cluster cluster, Watchdog watchdog, FileLock use, DatabaseAddress address) {
        this.lock = lock;
        this.cluster = cluster;
        this.watchdog = watchdog;
        this.use = use;
        this.address = address;
    }

    static Tenancy begin(DataFolder folder) throws IOException {
        FolderLock lock = new FolderLock(folder);
        Watchdog watchdog = null;
        try {
            FileLock gate = lock.enterGate();
            boolean alone = lock.isUnused();
            watchdog = Watchdog.start(folder);
            Cluster cluster = new Cluster(folder);
            DatabaseAddress address = cluster.ensureRunning(alone);
            Tenancy tenancy = new Tenancy(lock, cluster, watchdog, lock.use(), address);
            gate.release();
            return tenancy;
        } catch (IOException | RuntimeException e) {
            lock.close();
            if (watchdog != null) {
                watchdog.unleash();
            }
            throw e;
        }
    }

    DatabaseAddress address() {
        return address;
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
