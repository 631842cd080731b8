package rowan.tick;

import java.util.concurrent.TimeUnit;

/**
 * Spaces out the ticks of a busy game. Each tick has a fixed cost, so back-to-back ticks of a few commands each would
 * fill a core at any load. That cost is several times higher for a tick that writes, so commands that write are
 * gathered for longer, and the others do not wait with them. A quiet game never waits.
 */
final class TickPacer {
    /** So at 1,000 commands a second, ticks are 0.5 ms apart. */
    private static final long NANOS_FOR_EACH_COMMAND_A_SECOND = 500;

    private static final long WRITE_NANOS_FOR_EACH_COMMAND_A_SECOND = 20_000;
    private static final long MIN_NANOS = TimeUnit.MICROSECONDS.toNanos(500);
    private static final long MAX_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final double SECOND_NANOS = 1e9;

    private double commandsASecond;
    private long lastNanos;
    private long nextTickNanos;
    private long nextWriteNanos;

    TickPacer(long startNanos) {
        lastNanos = startNanos;
        nextTickNanos = startNanos;
        nextWriteNanos = startNanos;
    }

    /** A tick begins, with this many new commands. */
    void begin(long nowNanos, int commands, boolean writes, int players) {
        commandsASecond = commandsASecond * Math.exp((lastNanos - nowNanos) / SECOND_NANOS) + commands;
        lastNanos = nowNanos;
        // Cap the rate by the player count: waiting gathers no batch when a few players type very fast.
        double rate = Math.min(commandsASecond, 2.0 * players);
        nextTickNanos = nowNanos + gap(rate * NANOS_FOR_EACH_COMMAND_A_SECOND);
        if (writes) {
            nextWriteNanos = nowNanos + gap(rate * WRITE_NANOS_FOR_EACH_COMMAND_A_SECOND);
        }
    }

    long nextTickNanos() {
        return nextTickNanos;
    }

    /** The earliest time for a tick with commands that are likely to write. */
    long nextWriteNanos() {
        return nextWriteNanos;
    }

    private static long gap(double nanos) {
        return nanos < MIN_NANOS ? 0 : Math.min((long) nanos, MAX_NANOS);
    }
}
