package rowan.database;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** The sleep and the timeout of a loop that polls another process. */
final class Deadline {
    private static final long PAUSE_NANOS = Duration.ofMillis(10).toNanos();

    private final long endNanos;

    Deadline(Duration timeout) {
        endNanos = System.nanoTime() + timeout.toNanos();
    }

    /** Sleeps briefly, and returns whether there is time for another try. */
    boolean pause() {
        LockSupport.parkNanos(PAUSE_NANOS);
        return System.nanoTime() - endNanos < 0;
    }
}
