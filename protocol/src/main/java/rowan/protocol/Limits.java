package rowan.protocol;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.stream.Stream;

/** One server's value for each {@link Limit}, and how often each has turned something away. Any thread. */
public final class Limits {
    /** What a limit that is switched off allows. Small enough to add to. */
    public static final int NONE = Integer.MAX_VALUE / 2;

    /** For connections that belong to no server, whose refusals nobody reads. */
    public static final Limits STANDARD = standard();

    private final int[] values;
    private final AtomicLongArray refusals = new AtomicLongArray(Limit.values().length);
    private final AtomicLong bufferedBytes = new AtomicLong();

    private Limits(int[] values) {
        this.values = values;
    }

    public static Limits standard() {
        return new Limits(Stream.of(Limit.values()).mapToInt(Limit::standard).toArray());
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
        int[] changed = values.clone();
        changed[limit.ordinal()] = value;
        return new Limits(changed);
    }

    public int of(Limit limit) {
        int value = values[limit.ordinal()];
        return value == 0 ? NONE : value;
    }

    public void countRefusal(Limit limit) {
        refusals.incrementAndGet(limit.ordinal());
    }

    public long refusals(Limit limit) {
        return refusals.get(limit.ordinal());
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
