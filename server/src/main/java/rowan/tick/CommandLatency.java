package rowan.tick;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * How long commands wait for their answers, which is what tells an overloaded server from a busy one. The tick thread
 * records, and any thread may read.
 */
public final class CommandLatency {
    private static final long PERIOD_MS = 1_000;
    private static final int PERIODS = 5;
    /** A majority, so that one slow tick does not start an overload and one quick tick does not end it. */
    private static final int LATE_PERIODS = 3;

    private final long[] meanWaitsMs = new long[PERIODS];
    private final AtomicLong totalWaitMs = new AtomicLong();
    private int periods;
    private long periodStartMs;
    private long periodWaitMs;
    private long periodCommands;
    private volatile long sustainedMs;
    private volatile int waiting;

    /** The mean wait that three of the last five seconds have reached. */
    public long sustainedMs() {
        return sustainedMs;
    }

    /** The sum of all commands' waits since the start. */
    public long totalMs() {
        return totalWaitMs.get();
    }

    /** Requests that the latest step left for a later one. */
    int waiting() {
        return waiting;
    }

    void answered(List<Work.Request> requests, long nowMs) {
        long sumMs = 0;
        for (Work.Request queued : requests) {
            // Joins are left out: a burst of logins is slow without the game being overloaded.
            if (queued.request() instanceof TickRequest.Act) {
                sumMs += Math.max(0, nowMs - queued.sinceMs());
                periodCommands++;
            }
        }
        periodWaitMs += sumMs;
        totalWaitMs.addAndGet(sumMs);
    }

    void stepEnded(long nowMs, int stillWaiting) {
        waiting = stillWaiting;
        if (nowMs - periodStartMs < PERIOD_MS) {
            return;
        }
        meanWaitsMs[periods] = periodWaitMs / Math.max(1, periodCommands);
        periods = (periods + 1) % PERIODS;
        periodStartMs = nowMs;
        periodWaitMs = 0;
        periodCommands = 0;
        long[] sorted = meanWaitsMs.clone();
        Arrays.sort(sorted);
        sustainedMs = sorted[PERIODS - LATE_PERIODS];
    }
}
