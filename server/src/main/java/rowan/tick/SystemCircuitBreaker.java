package rowan.tick;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/** The circuit breaker of each system, and the reports of faults that staff have yet to be given. */
final class SystemCircuitBreaker {
    /** How many different entities a system must fail for, with no success between, before it is suspected. */
    static final int STRIKES = 3;

    static final long OFF_MS = 60_000;

    private static final long REPORT_AGAIN_MS = 1_000;
    private static final Logger LOG = LoggerFactory.getLogger(SystemCircuitBreaker.class);

    private final Map<String, State> states = new HashMap<>();
    private final Map<String, Work.Report> reports = new LinkedHashMap<>();
    private Rulebook rules;
    private long nextReportMs;

    private static final class State {
        private final Set<Long> strikes = new HashSet<>();
        private @Nullable Event firstGoodRow;
        private @Nullable Event lastGoodRow;
        private long offUntilMs = Long.MIN_VALUE;
        private long quietUntilMs = Long.MIN_VALUE;
    }

    SystemCircuitBreaker(Rulebook rules) {
        this.rules = rules;
    }

    /** Takes new rules, and resets the state of systems that have been redefined or switched on. */
    void useRules(Rulebook next) {
        for (Map<String, ?> bySystem : List.of(states, reports)) {
            bySystem.keySet()
                    .removeIf(name ->
                            rules.state(name).revision() != next.state(name).revision());
        }
        rules = next;
    }

    boolean isOff(GameSystem system, long nowMs) {
        return nowMs < state(system).offUntilMs
                || (system.origin() == GameSystem.Origin.CALL
                        && rules.state(system.name()).isOff());
    }

    void succeeded(GameSystem system, Event row) {
        State state = state(system);
        state.strikes.clear();
        state.firstGoodRow = Objects.requireNonNullElse(state.firstGoodRow, row);
        state.lastGoodRow = row;
    }

    /** Counts entities, not errors, so repeating a bad command adds nothing. True if the system is now suspected. */
    boolean strike(GameSystem system, long subject) {
        Set<Long> strikes = state(system).strikes;
        strikes.add(subject);
        return strikes.size() >= STRIKES;
    }

    void clearStrikes(GameSystem system) {
        state(system).strikes.clear();
    }

    /** Rows that the system has handled before, about entities that it has not failed for since. */
    List<Event> controlRows(GameSystem system) {
        State state = state(system);
        return Stream.of(state.firstGoodRow, state.lastGoodRow)
                .filter(row -> row != null && !state.strikes.contains(row.subject()))
                .distinct()
                .toList();
    }

    /** Logs every failure, but reports to staff at most one a minute for each system. */
    void rowFailed(GameSystem system, Event row, TickFailure failure, long nowMs) {
        LOG.error("{} failed for entity {} ({}): {}", system.name(), row.subject(), row.kind(), failure.oneLine());
        State state = state(system);
        if (nowMs >= state.quietUntilMs) {
            state.quietUntilMs = nowMs + OFF_MS;
            reports.putIfAbsent(system.name(), report("system.row_failed", system, failure, row.subject()));
        }
    }

    /** @param isLasting whether a content system is to stay off. A built-in one is always tried again */
    void switchOff(GameSystem system, TickFailure failure, boolean isLasting, long nowMs) {
        boolean staysOff = isLasting && system.origin() == GameSystem.Origin.CALL;
        String span = staysOff ? "until it is redefined or switched on" : "for " + OFF_MS / 1000 + " s";
        LOG.error("The system {} is switched off {}: {}", system.name(), span, failure.summary());
        clearStrikes(system);
        state(system).offUntilMs = staysOff ? Long.MAX_VALUE : nowMs + OFF_MS;
        reports.put(system.name(), report(staysOff ? "system_stopped" : "system_suspended", system, failure, null));
    }

    /** The reports that have not yet been stored and sent to staff. */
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

    private Work.Report report(String kind, GameSystem system, TickFailure failure, @Nullable Long subject) {
        Event event = new Event(kind, Map.of())
                .with(Event.DETAIL, system.name())
                .with(Event.TEXT, failure.summary())
                .with(Event.OBJECT, subject)
                .with(Event.AMOUNT, rules.state(system.name()).revision());
        return new Work.Report(system.name(), event);
    }

    private State state(GameSystem system) {
        return states.computeIfAbsent(system.name(), name -> new State());
    }
}
