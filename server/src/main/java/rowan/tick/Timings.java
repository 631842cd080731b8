package rowan.tick;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where the tick's time goes. The tick thread records, and any thread may read. */
public final class Timings {
    public static final int KEPT_SECONDS = 300;

    /** The upper bounds of the histogram's buckets. A last bucket holds the longer ticks. */
    public static final List<Integer> BOUNDS_MICROS =
            List.of(500, 1_000, 2_500, 5_000, 10_000, 25_000, 50_000, 100_000, 250_000, 500_000, 1_000_000, 2_500_000);

    private static final long SLOW_TICK_MS = 250;
    private static final long WARN_EVERY_SECONDS = 10;
    private static final Logger LOG = LoggerFactory.getLogger(Timings.class);

    private final InstantSource clock;
    private final NavigableMap<Long, Sum> seconds = new TreeMap<>();
    private final Sum sinceStart = new Sum();
    private final long[] ticksByLength = new long[BOUNDS_MICROS.size() + 1];
    private final long firstSecond;
    private long nextWarningSecond;
    // These two describe the tick in progress, and only its thread touches them.
    private final Map<String, Long> systemNanos = new HashMap<>();
    private long commitNanos;

    /**
     * The ticks that ended in one second of real time, those that failed included.
     *
     * @param commands the players' requests that were answered
     * @param tickMicros the whole of their time, of which commits and systems are parts
     */
    public record Second(
            long epochSecond,
            long ticks,
            long commands,
            long tickMicros,
            long longestTickMicros,
            long commitMicros,
            Map<String, Long> systemMicros) {}

    /** The same figures since the server started. */
    public record Totals(
            long ticks,
            long commands,
            long tickMicros,
            long longestTickMicros,
            long commitMicros,
            Map<String, Long> systemMicros) {}

    private static final class Sum {
        private final Map<String, Long> systemMicros = new HashMap<>();
        private long ticks;
        private long commands;
        private long tickMicros;
        private long longestTickMicros;
        private long commitMicros;

        Second at(long second) {
            return new Second(
                    second, ticks, commands, tickMicros, longestTickMicros, commitMicros, Map.copyOf(systemMicros));
        }
    }

    Timings(InstantSource clock) {
        this.clock = clock;
        firstSecond = second();
    }

    /** The last whole seconds since the start, oldest first and without gaps. */
    public synchronized List<Second> recent() {
        long now = second();
        List<Second> recent = new ArrayList<>();
        Sum idle = new Sum();
        for (long second = Math.max(firstSecond, now - KEPT_SECONDS); second < now; second++) {
            recent.add(seconds.getOrDefault(second, idle).at(second));
        }
        return recent;
    }

    public synchronized Totals totals() {
        Sum sum = sinceStart;
        return new Totals(
                sum.ticks,
                sum.commands,
                sum.tickMicros,
                sum.longestTickMicros,
                sum.commitMicros,
                Map.copyOf(sum.systemMicros));
    }

    /** How many ticks have fallen in each bucket of {@link #BOUNDS_MICROS} since the start. */
    public synchronized long[] ticksByLength() {
        return ticksByLength.clone();
    }

    void systemRan(String system, long nanos) {
        systemNanos.merge(system, nanos, Long::sum);
    }

    void committed(long nanos) {
        commitNanos += nanos;
    }

    void tickEnded(int commands, long nanos) {
        long now = second();
        int length = 0;
        while (length < BOUNDS_MICROS.size() && nanos / 1000 > BOUNDS_MICROS.get(length)) {
            length++;
        }
        synchronized (this) {
            ticksByLength[length]++;
            add(sinceStart, commands, nanos);
            add(seconds.computeIfAbsent(now, any -> new Sum()), commands, nanos);
            while (seconds.firstKey() < now - KEPT_SECONDS) {
                seconds.pollFirstEntry();
            }
        }
        if (millis(nanos) > SLOW_TICK_MS && now >= nextWarningSecond) {
            nextWarningSecond = now + WARN_EVERY_SECONDS;
            warn(commands, nanos);
        }
        systemNanos.clear();
        commitNanos = 0;
    }

    private void add(Sum sum, int commands, long nanos) {
        sum.ticks++;
        sum.commands += commands;
        sum.tickMicros += nanos / 1000;
        sum.longestTickMicros = Math.max(sum.longestTickMicros, nanos / 1000);
        sum.commitMicros += commitNanos / 1000;
        systemNanos.forEach((system, spent) -> sum.systemMicros.merge(system, spent / 1000, Long::sum));
    }

    private void warn(int commands, long nanos) {
        Map.Entry<String, Long> slowest = systemNanos.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .orElse(Map.entry("none", 0L));
        LOG.warn(
                "A tick of {} commands took {} ms. Its slowest system was {} ({} ms), and its commit took {} ms",
                commands,
                millis(nanos),
                slowest.getKey(),
                millis(slowest.getValue()),
                millis(commitNanos));
    }

    private long second() {
        return clock.millis() / 1000;
    }

    private static long millis(long nanos) {
        return TimeUnit.NANOSECONDS.toMillis(nanos);
    }
}
