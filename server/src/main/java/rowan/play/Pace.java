package rowan.play;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Spaces out one player's commands, so that a script gains no advantage and a flood delays nobody else. */
final class Pace {
    /** How many seconds' worth of commands may run at once after an idle period. */
    private static final int BURST_SECONDS = 4;

    private final long intervalNanos;
    private final LongSupplier nanoTime;
    private long reservedUntilNanos;

    Pace(int commandsPerSecond, LongSupplier nanoTime) {
        this.intervalNanos = commandsPerSecond == 0 ? 0 : TimeUnit.SECONDS.toNanos(1) / commandsPerSecond;
        this.nanoTime = nanoTime;
        this.reservedUntilNanos = nanoTime.getAsLong();
    }

    /** Reserves a slot for one command, and returns how long it must wait. */
    Duration reserve() {
        long now = nanoTime.getAsLong();
        reservedUntilNanos = Math.max(reservedUntilNanos, now) + intervalNanos;
        return Duration.ofNanos(Math.max(0, reservedUntilNanos - now - TimeUnit.SECONDS.toNanos(BURST_SECONDS)));
    }
}
