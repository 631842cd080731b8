package rowan.bench;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/** What a run measured. These records are also its JSON. Null stands for what could not be measured. */
public final class Report {
    record Figures(
            Plan plan,
            Setting setting,
            Replies replies,
            Heard heard,
            @Nullable Roaming roaming,
            @Nullable Logins logins,
            Usage usage,
            @Nullable Ticks ticks,
            @Nullable Fights fights,
            List<Sample> samples) {}

    record Setting(int cores, String system, String java, String postgres, int rooms, long entities) {}

    /** @param endSeconds the length of {@code first} and {@code last}, the two ends of the measurement */
    record Replies(
            long due,
            long right,
            long wrong,
            long unanswered,
            long disconnected,
            String firstFault,
            Times latency,
            Times sendLag,
            List<Times.Point> percentiles,
            long intervalSeconds,
            List<Times> intervals,
            long endSeconds,
            Times first,
            Times last) {}

    /** @param latency from when a {@code say} was due until another bot read it, once for each such bot */
    record Heard(long sayings, Times latency, List<Times.Point> percentiles, List<Times> intervals) {}

    /** The counts are of commands that were answered, in the warm-up too. The last two are for the end of the run. */
    record Roaming(long commands, long writes, long writesSucceeded, long roomsWithBots, int mostInARoom) {}

    record Logins(int tried, double seconds, Times waits, Times playersMeanwhile) {}

    /** A measurement of the server, by process. */
    record Split(double jvm, double postgres, double total) {
        static Split of(double jvm, double postgres) {
            return new Split(jvm, postgres, jvm + postgres);
        }

        Split times(double factor) {
            return of(jvm * factor, postgres * factor);
        }
    }

    record Usage(
            double repliesPerSecond,
            @Nullable Split cpuPercentOfCore,
            @Nullable Split cpuSecondsPerThousandCommands,
            @Nullable Split peakMemoryMb,
            @Nullable Double generatorPercentOfCore,
            @Nullable Double hostBusyPercent,
            @Nullable Double hostStealPercent) {}

    /** @param systemSeconds the slowest first */
    record Ticks(
            long count,
            long commands,
            double seconds,
            double meanMs,
            double commitSeconds,
            Map<String, Double> systemSeconds) {}

    record Fights(double rounds, Times ticksWithBlows) {}

    /** @param tableBytes of each component table, with its indexes */
    record Sample(long second, @Nullable Split memoryMb, Map<String, Long> tableBytes) {}

    private final Figures figures;

    Report(Figures figures) {
        this.figures = figures;
    }

    /** Whether every command got its own reply, nothing else did, and everyone got in and stayed. */
    public boolean isClean() {
        return figures.replies().firstFault().isEmpty();
    }

    public String text() {
        return new ReportText(figures).write();
    }

    public String json() {
        return JsonMapper.builder()
                        .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                        .enable(SerializationFeature.INDENT_OUTPUT)
                        .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
                        .build()
                        .writeValueAsString(figures)
                + "\n";
    }

    public String svg() {
        return new Plot(figures).draw();
    }
}
