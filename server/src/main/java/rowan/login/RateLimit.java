package rowan.login;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Limits;

/** Gives each key a stock of turns, which grows back by one every interval. Any thread. */
final class RateLimit {
    /** Beyond this, the key that has gone longest unused is forgotten. */
    static final int MAX_KEYS = 50_000;

    private final int turns;
    private final long intervalNanos;
    private final LongSupplier nanoClock;

    /** When each key's stock will be full again, least recently used first. */
    private final Map<String, Long> fullAt = new LinkedHashMap<>(16, 0.75f, true);

    RateLimit(int turns, Duration interval, LongSupplier nanoClock) {
        this.turns = turns;
        this.intervalNanos = interval.toNanos();
        this.nanoClock = nanoClock;
    }

    /** Takes a turn, if one is left. Being refused costs nothing. */
    boolean take(String key) {
        return book(key, Duration.ZERO) != null;
    }

    /** Takes the next turn, and returns how long it is until that has grown. Null, at no cost, if that is too long. */
    synchronized @Nullable Duration book(String key, Duration longestWait) {
        if (turns == Limits.NONE) {
            return Duration.ZERO;
        }
        long now = nanoClock.getAsLong();
        long debt = Math.max(0, fullAt.getOrDefault(key, now) - now) + intervalNanos;
        long waitNanos = Math.max(0, debt - turns * intervalNanos);
        if (waitNanos > longestWait.toNanos()) {
            return null;
        }
        fullAt.put(key, now + debt);
        if (fullAt.size() > MAX_KEYS) {
            fullAt.remove(fullAt.keySet().iterator().next());
        }
        return Duration.ofNanos(waitNanos);
    }

    synchronized void giveBack(String key) {
        long now = nanoClock.getAsLong();
        fullAt.computeIfPresent(key, (same, time) -> time - intervalNanos - now > 0 ? time - intervalNanos : null);
    }
}
