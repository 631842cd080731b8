package rowan.login;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Limits;

/** A token bucket for each key, which gains one token every interval. Any thread. */
final class RateLimit {
    /** Beyond this, the key that has gone longest unused is forgotten. */
    static final int MAX_KEYS = 50_000;

    private final int capacity;
    private final long intervalNanos;
    private final LongSupplier nanoClock;

    /** When each key's bucket will be full again, least recently used first. */
    private final Map<String, Long> fullAt = new LinkedHashMap<>(16, 0.75f, true);

    RateLimit(int capacity, Duration interval, LongSupplier nanoClock) {
        this.capacity = capacity;
        this.intervalNanos = interval.toNanos();
        this.nanoClock = nanoClock;
    }

    /** Takes a token, if one is left. Being refused costs nothing. */
    boolean take(String key) {
        return reserve(key, Duration.ZERO) != null;
    }

    /** Reserves the next token, and returns the wait for it. Null, and nothing is reserved, if that is too long. */
    synchronized @Nullable Duration reserve(String key, Duration longestWait) {
        if (capacity == Limits.NONE) {
            return Duration.ZERO;
        }
        long now = nanoClock.getAsLong();
        long debt = Math.max(0, fullAt.getOrDefault(key, now) - now) + intervalNanos;
        long waitNanos = Math.max(0, debt - capacity * intervalNanos);
        if (waitNanos > longestWait.toNanos()) {
            return null;
        }
        fullAt.put(key, now + debt);
        if (fullAt.size() > MAX_KEYS) {
            fullAt.remove(fullAt.keySet().iterator().next());
        }
        return Duration.ofNanos(waitNanos);
    }

    synchronized void refund(String key) {
        long now = nanoClock.getAsLong();
        fullAt.computeIfPresent(key, (same, time) -> time - intervalNanos - now > 0 ? time - intervalNanos : null);
    }
}
