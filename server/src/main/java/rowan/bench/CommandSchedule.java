package rowan.bench;

/**
 * When commands are due, by {@link System#nanoTime}. They are numbered round-robin across the bots, each of which sends
 * one per period. Those due before {@code fromNanos} are the warm-up.
 */
record CommandSchedule(int players, long periodNanos, long startNanos, long fromNanos, long untilNanos) {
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
