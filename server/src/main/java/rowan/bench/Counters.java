package rowan.bench;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Running totals of the server, the generator and the host, by name. One that cannot be read is absent. */
record Counters(Map<String, Double> totals) {
    private static final Pattern METRIC = Pattern.compile("(?m)^(rowan_.*) ([-+.\\dEe]+)$");
    private static final Pattern SYSTEM = Pattern.compile("rowan_system_seconds_total\\{system=\"(.*)\"}");

    static Counters read(ScratchServer server) {
        Map<String, Double> totals = new HashMap<>(parse(server.metrics()).totals());
        totals.put("seconds", System.nanoTime() / 1e9);
        server.jvm().cpuSeconds().ifPresent(seconds -> totals.put("jvm", seconds));
        server.postgres().cpuSeconds().ifPresent(seconds -> totals.put("postgres", seconds));
        ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .ifPresent(time -> totals.put("generator", time.toNanos() / 1e9));
        Processes.read("stat").stream().findFirst().ifPresent(line -> {
            // User, nice, system, idle, waiting for disk, two kinds of interrupt, and stolen.
            double[] times = Stream.of(line.split(" +", -1))
                    .skip(1)
                    .limit(8)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            double busy = times[0] + times[1] + times[2] + times[5] + times[6];
            totals.putAll(Map.of("busy", busy, "stolen", times[7], "host", busy + times[3] + times[4] + times[7]));
        });
        return new Counters(totals);
    }

    /** Reads Prometheus's text format. */
    static Counters parse(String metrics) {
        Map<String, Double> totals = new HashMap<>();
        METRIC.matcher(metrics).results().forEach(line -> totals.put(line.group(1), Double.valueOf(line.group(2))));
        return new Counters(totals);
    }

    /** A system has no total until it has run. Any other total needs both readings. */
    Counters since(Counters earlier) {
        Map<String, Double> changes = new HashMap<>();
        totals.forEach((name, total) -> {
            if (earlier.totals.containsKey(name) || SYSTEM.matcher(name).matches()) {
                changes.put(name, total - earlier.totals.getOrDefault(name, 0.0));
            }
        });
        return new Counters(changes);
    }

    Report.@Nullable Split cpuPercentOfCore() {
        Double jvm = percent("jvm", "seconds");
        Double postgres = percent("postgres", "seconds");
        return jvm == null || postgres == null ? null : Report.Split.of(jvm, postgres);
    }

    Report.Usage usage(long replies, Report.@Nullable Split peakMemoryMb) {
        Report.Split cpu = cpuPercentOfCore();
        double rate = replies / get("seconds");
        return new Report.Usage(
                rate,
                cpu,
                cpu == null || replies == 0 ? null : cpu.times(1000 / rate / 100),
                peakMemoryMb,
                percent("generator", "seconds"),
                percent("busy", "host"),
                percent("stolen", "host"));
    }

    Report.@Nullable Ticks ticks() {
        double count = get("rowan_ticks_total");
        if (count == 0) {
            return null;
        }
        Map<String, Double> systems = new LinkedHashMap<>();
        totals.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .forEach(total -> {
                    Matcher system = SYSTEM.matcher(total.getKey());
                    if (system.matches() && total.getValue() > 0) {
                        systems.put(system.group(1), total.getValue());
                    }
                });
        double seconds = get("rowan_tick_seconds_total");
        return new Report.Ticks(
                (long) count,
                (long) get("rowan_commands_total"),
                seconds,
                1000 * seconds / count,
                get("rowan_commit_seconds_total"),
                systems);
    }

    private double get(String name) {
        return totals.getOrDefault(name, 0.0);
    }

    private @Nullable Double percent(String part, String whole) {
        return totals.containsKey(part) && get(whole) > 0 ? 100 * get(part) / get(whole) : null;
    }
}
