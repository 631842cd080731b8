package rowan.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;

/** A summary of a histogram of microseconds. With a count of 0, every field is 0. */
record Times(long count, double p50Ms, double p90Ms, double p99Ms, double p999Ms, double maxMs) {
    static final int POINTS_PER_NINE = 10;
    static final int NINES = 4;

    record Point(double percentile, double ms) {}

    static Times of(Histogram micros) {
        return new Times(
                micros.getTotalCount(),
                at(micros, 50),
                at(micros, 90),
                at(micros, 99),
                at(micros, 99.9),
                at(micros, 100));
    }

    /** From the fastest to the 99.99th percentile, closer together towards the end. */
    static List<Point> curve(Histogram micros) {
        return IntStream.rangeClosed(0, NINES * POINTS_PER_NINE)
                .mapToDouble(point -> 100 - 100 * Math.pow(10, (double) -point / POINTS_PER_NINE))
                .mapToObj(percentile -> new Point(percentile, at(micros, percentile)))
                .toList();
    }

    String text() {
        return count == 0
                ? "nothing to measure"
                : String.format(
                        Locale.ROOT,
                        "p50 %,.2f ms, p90 %,.2f ms, p99 %,.2f ms, max %,.2f ms",
                        p50Ms,
                        p90Ms,
                        p99Ms,
                        maxMs);
    }

    private static double at(Histogram micros, double percentile) {
        return micros.getValueAtPercentile(percentile) / 1e3;
    }
}
