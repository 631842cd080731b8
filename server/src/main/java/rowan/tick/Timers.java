package rowan.tick;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rowan.rules.GameSystem;

/**
 * When each timer runs next, and how much it may do. It runs at multiples of its period in game time, so a restart
 * keeps its phase. Its slice shrinks until a run takes a small share of the time limit, however slow the machine.
 */
final class Timers {
    /** The most entities that a timer with {@code each} is given. */
    static final int MAX_EACH = 5_000;

    /** A timer that runs this often polls stored due times, and also runs at start to catch up with them. */
    private static final long POLL_MS = 1_000;
    /** How soon a timer runs again when it has work left over. */
    private static final long RESUME_MS = 100;

    private final long slowNanos;
    private final Map<String, Long> dueMs = new HashMap<>();
    private final Map<String, Integer> slices = new HashMap<>();
    private long lastMs;

    Timers(long startMs, Duration limit) {
        lastMs = startMs;
        slowNanos = limit.toNanos() / 10;
    }

    List<Work> takeDue(List<GameSystem> timers, long nowMs) {
        List<Work> due = new ArrayList<>();
        for (GameSystem timer : timers) {
            if (nowMs >= dueMs.computeIfAbsent(timer.name(), name -> firstRunMs(timer))) {
                dueMs.put(timer.name(), firstAfter(nowMs, timer));
                due.add(new Work.Due(timer));
            }
        }
        lastMs = nowMs;
        return due;
    }

    /** The most rows that its next run is given, and the most things that it should make or destroy. */
    int slice(GameSystem timer) {
        return timer.isSliced() ? slices.getOrDefault(timer.name(), timer.slice()) : MAX_EACH;
    }

    void ran(GameSystem timer, int rows, long nanos) {
        if (!timer.isSliced()) {
            return;
        }
        int slice = slice(timer);
        if (rows == slice) {
            runWithin(timer, RESUME_MS);
        }
        if (nanos > slowNanos) {
            slices.put(timer.name(), Math.max(1, slice / 2));
        } else if (nanos < slowNanos / 3) {
            slices.put(timer.name(), Math.min(timer.slice(), slice * 2));
        }
    }

    /** Cuts the slice after an overrun. False if it cannot be smaller, in which case a row is the cause. */
    boolean shrink(GameSystem timer) {
        if (!timer.isSliced() || slice(timer) == 1) {
            return false;
        }
        slices.put(timer.name(), Math.max(1, slice(timer) / 10));
        runWithin(timer, RESUME_MS);
        return true;
    }

    /** Retries soon a timer that was blocked by a lock, however long its period. */
    void retry(GameSystem timer) {
        runWithin(timer, POLL_MS);
    }

    /** Its definition may have changed. */
    void forget(GameSystem timer) {
        dueMs.remove(timer.name());
        slices.remove(timer.name());
    }

    private void runWithin(GameSystem timer, long ms) {
        dueMs.merge(timer.name(), lastMs + ms, Math::min);
    }

    private long firstRunMs(GameSystem timer) {
        return timer.everyMs() <= POLL_MS ? lastMs : firstAfter(lastMs, timer);
    }

    private static long firstAfter(long ms, GameSystem timer) {
        return (ms / timer.everyMs() + 1) * timer.everyMs();
    }
}
