package rowan.tick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/**
 * Switches off a system that fails. A built-in one has some chances, and is tried again a minute later. One of
 * content's stays off until it is redefined or switched on.
 */
final class Breaker {
    static final int STRIKES = 3;
    static final long OFF_MS = 60_000;

    private static final long REPORT_AGAIN_MS = 1_000;
    private static final Logger LOG = LoggerFactory.getLogger(Breaker.class);

    private final Map<String, Set<Long>> failedFor = new HashMap<>();
    private final Map<String, List<Long>> stalledAtMs = new HashMap<>();
    private final Map<String, Long> offUntilMs = new HashMap<>();
    private final Map<String, Work.Report> reports = new LinkedHashMap<>();
    private Rulebook rules;
    private long nextReportMs;

    Breaker(Rulebook rules) {
        this.rules = rules;
    }

    /** Forgets what it holds against the systems that have been redefined or switched on. */
    void follow(Rulebook next) {
        for (Map<String, ?> bySystem : List.of(failedFor, stalledAtMs, offUntilMs, reports)) {
            bySystem.keySet()
                    .removeIf(name -> rules.standing(name).revision()
                            != next.standing(name).revision());
        }
        rules = next;
    }

    boolean isOff(GameSystem system, long nowMs) {
        return nowMs < offUntilMs.getOrDefault(system.name(), Long.MIN_VALUE)
                || (system.isContent() && rules.standing(system.name()).isOff());
    }

    void succeeded(GameSystem system) {
        failedFor.remove(system.name());
    }

    /** Counts players, not errors, so that one cannot switch a verb off for all by repeating a bad command. */
    void failed(GameSystem system, long actor, TickFailure failure, long nowMs) {
        Set<Long> actors = failedFor.computeIfAbsent(system.name(), name -> new HashSet<>());
        actors.add(actor);
        if (actors.size() >= STRIKES) {
            switchOff(system, failure, nowMs);
        }
    }

    /** Everybody waits through a stall, so each in the last minute counts, whoever caused it and whatever succeeded. */
    void stalled(GameSystem system, TickFailure failure, long nowMs) {
        List<Long> times = stalledAtMs.computeIfAbsent(system.name(), name -> new ArrayList<>());
        times.removeIf(time -> nowMs - time >= OFF_MS);
        times.add(nowMs);
        if (times.size() >= STRIKES) {
            switchOff(system, failure, nowMs);
        }
    }

    void switchOff(GameSystem system, TickFailure failure, long nowMs) {
        String name = system.name();
        String span = system.isContent() ? "until it is redefined or switched on" : "for " + OFF_MS / 1000 + " s";
        LOG.error("The system {} is switched off {}: {}", name, span, failure.summary());
        failedFor.remove(name);
        offUntilMs.put(name, system.isContent() ? Long.MAX_VALUE : nowMs + OFF_MS);
        Event news = new Event(system.isContent() ? "system_stopped" : "system_suspended", Map.of())
                .with(Event.DETAIL, name)
                .with(Event.TEXT, failure.summary())
                .with(Event.AMOUNT, rules.standing(name).revision());
        reports.put(name, new Work.Report(name, news));
    }

    /** What the database and the staff have yet to be told. */
    List<Work> takeReports(long nowMs) {
        if (reports.isEmpty() || nowMs < nextReportMs) {
            return List.of();
        }
        List<Work> taken = List.copyOf(reports.values());
        reports.clear();
        return taken;
    }

    void reportLater(Work.Report report, long nowMs) {
        reports.putIfAbsent(report.system(), report);
        nextReportMs = nowMs + REPORT_AGAIN_MS;
    }
}
