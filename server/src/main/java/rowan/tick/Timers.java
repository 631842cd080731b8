package rowan.tick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rowan.rules.GameSystem;

/** When each timer runs next. That is a multiple of its period in game time, so a restart keeps its phase. */
final class Timers {
    /** A timer that runs this often polls stored due times, and also runs at start to catch up with them. */
    private static final long POLL_MS = 1_000;

    private final Map<String, Long> dueMs = new HashMap<>();
    private long lastMs;

    Timers(long startMs) {
        lastMs = startMs;
    }

    /** @param isDeserted whether nobody is playing, and nothing has happened lately */
    List<Work> takeDue(List<GameSystem> timers, long nowMs, boolean isDeserted) {
        List<Work> due = new ArrayList<>();
        for (GameSystem timer : timers) {
            long reachedMs = isDeserted && timer.canRest() ? nowMs - nowMs % POLL_MS : nowMs;
            if (reachedMs >= dueMs.computeIfAbsent(timer.name(), name -> firstRunMs(timer))) {
                dueMs.put(timer.name(), firstAfter(nowMs, timer));
                due.add(new Work.Due(timer));
            }
        }
        lastMs = nowMs;
        return due;
    }

    /** A timer that met a lock does not wait out a long period. */
    void retry(GameSystem timer) {
        dueMs.merge(timer.name(), lastMs + POLL_MS, Math::min);
    }

    /** Its period may have changed. */
    void forget(GameSystem timer) {
        dueMs.remove(timer.name());
    }

    private long firstRunMs(GameSystem timer) {
        return timer.everyMs() <= POLL_MS ? lastMs : firstAfter(lastMs, timer);
    }

    private static long firstAfter(long ms, GameSystem timer) {
        return (ms / timer.everyMs() + 1) * timer.everyMs();
    }
}
