package rowan.bench;

import java.util.List;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** Latencies over a whole measurement, and in each of at most 60 intervals of it. */
final class Timeline {
    static final int DIGITS = 3;

    private static final long SECOND = 1_000_000_000;
    private static final int MAX_INTERVALS = 60;

    private final long intervalNanos;
    private final Histogram all = new Histogram(DIGITS);
    private final List<Histogram> intervals;

    Timeline(long measuredNanos) {
        intervalNanos = SECOND * ceilingOf(measuredNanos, MAX_INTERVALS * SECOND);
        intervals = Stream.generate(() -> new Histogram(DIGITS))
                .limit(ceilingOf(measuredNanos, intervalNanos))
                .toList();
    }

    /** @param sinceNanos when the command was due, from the start of the measurement */
    void add(long sinceNanos, long micros) {
        all.recordValue(micros);
        intervals.get((int) (sinceNanos / intervalNanos)).recordValue(micros);
    }

    Times all() {
        return Times.of(all);
    }

    List<Times.Point> curve() {
        return Times.curve(all);
    }

    long intervalSeconds() {
        return intervalNanos / SECOND;
    }

    List<Times> intervals() {
        return intervals.stream().map(Times::of).toList();
    }

    private static long ceilingOf(long dividend, long divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
