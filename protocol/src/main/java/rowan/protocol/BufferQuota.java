package rowan.protocol;

/**
 * One buffer's share of {@link Limit#BUFFERED_MIB}. Its first bytes are not counted, so ordinary play never touches the
 * shared counter, and still works when others have used it all. Link's thread only.
 */
public final class BufferQuota {
    private static final int FREE_BYTES = 8192;

    private final Limits limits;
    private long charged;

    public BufferQuota(Limits limits) {
        this.limits = limits;
    }

    /** Sets the total held, or returns false if that is over the limit. Shrinking always succeeds. */
    public boolean hold(long bytes) {
        long change = Math.max(0, bytes - FREE_BYTES) - charged;
        if (change != 0 && !limits.addBuffered(change) && change > 0) {
            limits.addBuffered(-change);
            limits.countRefusal(Limit.BUFFERED_MIB);
            return false;
        }
        charged += change;
        return true;
    }
}
