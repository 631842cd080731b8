package rowan.bench;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.HdrHistogram.Histogram;

/** What a run measured. */
public final class Report {
    /** Processor time during the measured period. */
    record Cpu(Optional<Duration> jvm, Optional<Duration> postgres) {}

    private final Plan plan;
    private final Tally.Totals totals;
    private final Duration elapsed;
    private final Cpu cpu;
    private final Wilds wilds;
    private final Progress progress;
    private final Histogram roundNanos;

    /** @param elapsed the measured period, and any time after it that its replies took */
    Report(
            Plan plan,
            Tally.Totals totals,
            Duration elapsed,
            Cpu cpu,
            Wilds wilds,
            Progress progress,
            Histogram roundNanos) {
        this.roundNanos = roundNanos;
        this.wilds = wilds;
        this.progress = progress;
        this.plan = plan;
        this.totals = totals;
        this.elapsed = elapsed;
        this.cpu = cpu;
    }

    /** Whether every command got its own reply, and nothing else did. */
    public boolean isClean() {
        return totals.unanswered() == 0 && totals.wrong() == 0 && answered() == plan.measuredCommands();
    }

    public String text() {
        String figures = String.format(
                        Locale.ROOT,
                        """
                players     %d in %d rooms, seed %d
                measured    %d s, after a warm-up of %d s
                commands    %d of %d answered rightly, %.1f a second
                faults      %d unanswered, %d wrong
                latency     %s
                send lag    %s
                server CPU  %s
                """,
                        plan.players(),
                        Town.forPlayers(plan.players()).rooms(),
                        plan.seed(),
                        plan.seconds(),
                        plan.warmUpSeconds(),
                        answered(),
                        plan.measuredCommands(),
                        answered() * 1e9 / elapsed.toNanos(),
                        totals.unanswered(),
                        totals.wrong(),
                        percentiles(totals.latencyNanos()),
                        percentiles(totals.sendLagNanos()),
                        cpuPerThousand())
                + wildsLines();
        return totals.firstFault().isEmpty() ? figures : figures + "first fault " + totals.firstFault() + "\n";
    }

    private String wildsLines() {
        String sleepers = wilds.sleepers() == 0 ? "" : "sleepers    " + wilds.sleepers() + "\n";
        return wilds.fights() == 0
                ? sleepers
                : sleepers
                        + String.format(
                                Locale.ROOT,
                                """
                                fights      %d, for %.1f rounds in %d ticks
                                such a tick %s
                                all ticks   %.1f ms from one round to the next
                                """,
                                wilds.fights(),
                                progress.rounds(),
                                roundNanos.getTotalCount(),
                                percentiles(roundNanos),
                                progress.busyMs() / progress.rounds());
    }

    private long answered() {
        return totals.latencyNanos().getTotalCount();
    }

    private static String percentiles(Histogram nanos) {
        if (nanos.getTotalCount() == 0) {
            return "nothing to measure";
        }
        return String.format(
                Locale.ROOT,
                "p50 %.2f ms, p90 %.2f ms, p99 %.2f ms, max %.2f ms",
                nanos.getValueAtPercentile(50) / 1e6,
                nanos.getValueAtPercentile(90) / 1e6,
                nanos.getValueAtPercentile(99) / 1e6,
                nanos.getMaxValue() / 1e6);
    }

    private String cpuPerThousand() {
        if (answered() == 0) {
            return "nothing to measure";
        }
        if (cpu.jvm().isEmpty() || cpu.postgres().isEmpty()) {
            return "not reported by the operating system";
        }
        double jvm = (double) cpu.jvm().get().toMillis() / answered();
        double postgres = (double) cpu.postgres().get().toMillis() / answered();
        return String.format(
                Locale.ROOT,
                "%.3f s per 1,000 commands (JVM %.3f, PostgreSQL %.3f), %.1f%% of a core",
                jvm + postgres,
                jvm,
                postgres,
                100 * (jvm + postgres) * answered() / elapsed.toMillis());
    }
}
