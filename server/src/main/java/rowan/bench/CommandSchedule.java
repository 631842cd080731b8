package rowan.bench;

/**
 * When commands are due, by {@link System#nanoTime}. They are numbered round-robin across the bots, each of which sends
 * one per period. Those due before {@code fromNanos} are the warm-up.
 */
record CommandSchedule(int players, long periodNanos, long startNanos, long fromNanos, long untilNanos) {
    /** How long the threads of a dense schedule sleep between batches. */
    static final long BATCH_NANOS = 500_000;

    private static final long DENSE_GAP_NANOS = 400_000;

    /** From one command to the next. */
    long gapNanos() {
        return periodNanos / Math.max(1, players);
    }

    /** Whether waking a thread for each command and reply would take much of the machine from the server. */
    boolean isDense() {
        return gapNanos() < DENSE_GAP_NANOS;
    }

    boolean has(long command) {
        return players > 0 && dueNanos(command) - untilNanos < 0;
    }

    long dueNanos(long command) {
        return startNanos + command / players * periodNanos + command % players * periodNanos / players;
    }

    long measuredNanos() {
        return untilNanos - fromNanos;
    }
}
