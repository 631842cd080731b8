package rowan.bench;

import java.util.function.LongSupplier;
import org.HdrHistogram.Histogram;

/** Counts commands and replies. Faults count from the start, times only after the warm-up. Event loop only. */
final class Tally {
    /**
     * @param latencyNanos from when each command was due until its reply had arrived whole
     * @param sendLagNanos from when each command was due until it was sent
     * @param lastReplyNanos when the last measured reply arrived
     * @param firstFault empty if nothing went wrong
     */
    record Totals(
            Histogram latencyNanos,
            Histogram sendLagNanos,
            long lastReplyNanos,
            long unanswered,
            long wrong,
            String firstFault) {}

    private static final int SIGNIFICANT_DIGITS = 3;

    private final LongSupplier nanoClock;
    private final Histogram latencyNanos = new Histogram(SIGNIFICANT_DIGITS);
    private final Histogram sendLagNanos = new Histogram(SIGNIFICANT_DIGITS);
    private long lastReplyNanos;
    private long sent;
    private long answered;
    private long wrong;
    private String firstFault = "";

    Tally(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
        lastReplyNanos = nanoClock.getAsLong();
    }

    void sent(long dueNanos, boolean measured) {
        sent++;
        if (measured) {
            sendLagNanos.recordValue(nanoClock.getAsLong() - dueNanos);
        }
    }

    void right(long dueNanos, boolean measured) {
        answered++;
        if (measured) {
            lastReplyNanos = nanoClock.getAsLong();
            latencyNanos.recordValue(lastReplyNanos - dueNanos);
        }
    }

    void wrong(String fault) {
        answered++;
        surplus(fault);
    }

    /** A reply to no command. */
    void surplus(String fault) {
        wrong++;
        note(fault);
    }

    void note(String fault) {
        if (firstFault.isEmpty()) {
            firstFault = fault;
        }
    }

    /** How many commands have had a reply, right or wrong. */
    long answered() {
        return answered;
    }

    Totals totals() {
        return new Totals(latencyNanos.copy(), sendLagNanos.copy(), lastReplyNanos, sent - answered, wrong, firstFault);
    }
}
