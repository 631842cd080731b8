package rowan.bench;

import java.util.concurrent.TimeUnit;

/** What to run. Commands are numbered across all bots, which take turns, each once a second. */
public record Plan(int players, int warmUpSeconds, int seconds, long seed) {
    long commands() {
        return (long) players * (warmUpSeconds + seconds);
    }

    long measuredCommands() {
        return (long) players * seconds;
    }

    boolean isMeasured(long command) {
        return command >= (long) players * warmUpSeconds;
    }

    /** When a command is due, counted from the first. */
    long offsetNanos(long command) {
        return TimeUnit.SECONDS.toNanos(command) / players;
    }
}
