package rowan.database;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import rowan.Problem;

/**
 * The lock file of a data folder. Each of its first three bytes is a lock, which the operating system frees when its
 * holder dies. The first, the gate, is a mutex. The other two are tested and taken only while holding it, so that one
 * process's test never makes another's attempt fail.
 */
final class FolderLock implements Closeable {
    /** Held while starting or stopping PostgreSQL, or deciding to. */
    private static final int GATE = 0;
    /** Shared by every process that needs PostgreSQL to stay up. */
    private static final int USE = 1;
    /** Held by the one server. */
    private static final int SERVER = 2;

    private static final Duration GATE_TIMEOUT = Duration.ofMinutes(15);

    private final DataFolder folder;
    private final FileChannel file;

    FolderLock(DataFolder folder) throws IOException {
        this.folder = folder;
        this.file = FileChannel.open(folder.lock(), CREATE, READ, WRITE);
    }

    FileLock enterGate() throws IOException {
        Deadline deadline = new Deadline(GATE_TIMEOUT);
        do {
            FileLock gate = file.tryLock(GATE, 1, false);
            if (gate != null) {
                return gate;
            }
        } while (deadline.pause());
        throw new Problem("Another Rowan has been starting or stopping the database in " + folder.root() + " for "
                + GATE_TIMEOUT.toMinutes() + " minutes. End that process and try again.");
    }

    boolean isUnused() throws IOException {
        try (FileLock sole = file.tryLock(USE, 1, false)) {
            return sole != null;
        }
    }

    FileLock use() throws IOException {
        return file.lock(USE, 1, true);
    }

    /** Null when another server has it. Takes the gate lock itself. */
    @Nullable
    FileLock tryServerLock() throws IOException {
        FileLock gate = enterGate();
        try {
            return file.tryLock(SERVER, 1, false);
        } finally {
            gate.release();
        }
    }

    /** Frees every lock that this process holds on the file. */
    @Override
    public void close() throws IOException {
        file.close();
    }
}
