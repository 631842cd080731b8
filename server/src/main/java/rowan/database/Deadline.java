package rowan.database;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Paces and bounds a loop that waits for another process. */
final class Deadline {
    private static final long PAUSE_NANOS = Duration.ofMillis(10).toNanos();

    private final long endNanos;

    Deadline(Duration patience) {
        endNanos = System.nanoTime() + patience.toNanos();
    }

    /** Waits a moment, and says whether there is time for another try. */
    boolean pause() {
        LockSupport.parkNanos(PAUSE_NANOS);
        return System.nanoTime() - endNanos < 0;
    }
}
