package rowan.tick;

import java.util.concurrent.TimeUnit;

/**
 * Spaces out the ticks of a busy game. Each tick has a fixed cost, so back-to-back ticks of a few commands each would
 * fill a core at any load. A quiet game never waits.
 */
final class TickPacer {
    /** So at 1,000 commands a second, ticks are 5 ms apart. */
    private static final long NANOS_FOR_EACH_COMMAND_A_SECOND = 5_000;

    private static final long MIN_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final long MAX_NANOS = TimeUnit.MILLISECONDS.toNanos(30);
    private static final double SECOND_NANOS = 1e9;

    private double commandsASecond;
    private long lastNanos;

    TickPacer(long startNanos) {
        lastNanos = startNanos;
    }

    /** A tick begins, with this many new commands. Returns the earliest time for the next. */
    long begin(long nowNanos, int commands, int players) {
        commandsASecond = commandsASecond * Math.exp((lastNanos - nowNanos) / SECOND_NANOS) + commands;
        lastNanos = nowNanos;
        // Cap the rate by the player count: waiting gathers no batch when a few players type very fast.
        long gap = (long) (Math.min(commandsASecond, 2.0 * players) * NANOS_FOR_EACH_COMMAND_A_SECOND);
        return nowNanos + (gap < MIN_NANOS ? 0 : Math.min(gap, MAX_NANOS));
    }
}
