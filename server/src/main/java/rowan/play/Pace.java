package rowan.play;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Spaces out one player's commands, so that a script has no edge and no flood crowds others out. */
final class Pace {
    /** How many seconds' worth of commands may run at once after a rest. */
    private static final int BURST_SECONDS = 4;

    private final long intervalNanos;
    private final LongSupplier nanoTime;
    private long paidUntilNanos;

    Pace(int commandsPerSecond, LongSupplier nanoTime) {
        this.intervalNanos = commandsPerSecond == 0 ? 0 : TimeUnit.SECONDS.toNanos(1) / commandsPerSecond;
        this.nanoTime = nanoTime;
        this.paidUntilNanos = nanoTime.getAsLong();
    }

    /** Books one command, and returns how long it must wait. */
    Duration book() {
        long now = nanoTime.getAsLong();
        paidUntilNanos = Math.max(paidUntilNanos, now) + intervalNanos;
        return Duration.ofNanos(Math.max(0, paidUntilNanos - now - TimeUnit.SECONDS.toNanos(BURST_SECONDS)));
    }
}
