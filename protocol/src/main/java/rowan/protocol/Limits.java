package rowan.protocol;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;

/** One server's value for each {@link Limit}, and how often each has refused something. Any thread. */
public final class Limits {
    /** The value of a limit that is switched off. Small enough to add to without overflow. */
    public static final int NONE = Integer.MAX_VALUE / 2;

    /** For connections that belong to no server, whose refusals nobody reads. */
    public static final Limits STANDARD = standard();

    private final Map<Limit, Integer> changed;
    private final Map<Limit, AtomicLong> refusals = new EnumMap<>(Limit.class);
    private final AtomicLong bufferedBytes = new AtomicLong();

    private Limits(Map<Limit, Integer> changed) {
        this.changed = changed;
        for (Limit limit : Limit.values()) {
            refusals.put(limit, new AtomicLong());
        }
    }

    public static Limits standard() {
        return new Limits(new EnumMap<>(Limit.class));
    }

    /** Lifts what a load generator on one address would run into. */
    public static Limits forLoadTest() {
        return standard()
                .with(Limit.GUESTS_PER_ADDRESS, 0)
                .with(Limit.SIGN_UPS, 0)
                .with(Limit.GUESSES_PER_ADDRESS, 0)
                .with(Limit.WAITING_LOGINS, 100_000);
    }

    /**
     * A copy with one value changed, which has refused nothing yet.
     *
     * @throws IllegalArgumentException if the value is out of range
     */
    public Limits with(Limit limit, int value) {
        if (!limit.allows(value)) {
            throw new IllegalArgumentException(limit.flag() + " must be " + limit.range() + ", not " + value + ".");
        }
        Map<Limit, Integer> values = new EnumMap<>(changed);
        values.put(limit, value);
        return new Limits(values);
    }

    public int of(Limit limit) {
        Integer chosen = changed.get(limit);
        int value = chosen == null ? limit.standard() : chosen;
        return value == 0 ? NONE : value;
    }

    public void countRefusal(Limit limit) {
        Objects.requireNonNull(refusals.get(limit)).incrementAndGet();
    }

    public long refusals(Limit limit) {
        return Objects.requireNonNull(refusals.get(limit)).get();
    }

    /** What counts against {@link Limit#BUFFERED_MIB} now. */
    public long bufferedBytes() {
        return bufferedBytes.get();
    }

    /** Returns whether the total is then within its limit. */
    boolean addBuffered(long bytes) {
        return bufferedBytes.addAndGet(bytes) <= (long) of(Limit.BUFFERED_MIB) << 20;
    }
}
