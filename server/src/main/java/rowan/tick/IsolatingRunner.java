package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/** Runs systems for one run of a tick, so that a bad row or a system that is off affects only the rows concerned. */
final class IsolatingRunner {
    private final TickServices services;
    private final Rulebook rules;
    private final TickContext context;
    private final RowBisector bisector;
    private final FailedRows failedRows;
    private final IdentityHashMap<GameSystem, Event> goodRows = new IdentityHashMap<>();
    private final Set<Event> unhandled = Collections.newSetFromMap(new IdentityHashMap<>(0));

    IsolatingRunner(
            TickServices services, Rulebook rules, TickContext context, RowBisector bisector, FailedRows failedRows) {
        this.services = services;
        this.rules = rules;
        this.context = context;
        this.bisector = bisector;
        this.failedRows = failedRows;
    }

    boolean isOff(GameSystem system) {
        return services.breaker().isOff(system, context.nowMs());
    }

    /** Returns the system's events, and what the actors of the rows that it did not handle are to be told. */
    List<Event> run(GameSystem system, List<Event> batch) throws TickFailure {
        RowBisector.Outcome outcome = run(
                system, batch, rows -> checked(system, rows, services.runner().run(system, rows, context)));
        if (outcome.failed().isEmpty() && outcome.untried().isEmpty()) {
            return outcome.events();
        }
        outcome.failed().forEach(failed -> unhandled.add(failed.row()));
        unhandled.addAll(outcome.untried());
        List<Event> events = new ArrayList<>(outcome.events());
        events.addAll(failedRows.handle(system, outcome, isOff(system)));
        return events;
    }

    /**
     * Runs a view on each row alone, and adds the results of the rows that it handled. Returns what the actors of the
     * others are to be told.
     */
    List<Event> runEach(GameSystem view, List<Event> batch, IdentityHashMap<Event, List<Event>> results)
            throws TickFailure {
        IdentityHashMap<Event, List<Event>> found = new IdentityHashMap<>();
        RowBisector.Outcome outcome = run(view, batch, rows -> {
            rows.forEach(row -> found.put(row, new ArrayList<>(1)));
            for (Event result : services.runner().runEach(view, rows, context)) {
                Map<String, Object> values = new HashMap<>(result.values());
                if (values.remove(SystemRunner.BATCH_INDEX) instanceof Integer index) {
                    Event row = rows.get(index);
                    found.computeIfAbsent(row, any -> new ArrayList<>())
                            .addAll(checked(view, List.of(row), List.of(new Event(result.kind(), values))));
                }
            }
            return List.of();
        });
        outcome.passed().forEach(row -> results.put(row, found.get(row)));
        return outcome.failed().isEmpty() && outcome.untried().isEmpty()
                ? List.of()
                : failedRows.handle(view, outcome, isOff(view));
    }

    RowBisector.Outcome run(GameSystem system, List<Event> batch, RowBisector.Statement statement) throws TickFailure {
        if (isOff(system)) {
            return new RowBisector.Outcome(List.of(), List.of(), List.of(), batch);
        }
        RowBisector.Outcome outcome = bisector.run(system, batch, statement);
        if (!outcome.passed().isEmpty()) {
            goodRows.put(system, outcome.passed().get(0));
        }
        return outcome;
    }

    /** Whether {@link #run(GameSystem, List)} has failed on this very row, or left it untried. */
    boolean wasUnhandled(Event row) {
        return unhandled.contains(row);
    }

    /** One row that each system has handled. */
    Map<GameSystem, Event> goodRows() {
        return goodRows;
    }

    private List<Event> checked(GameSystem system, List<Event> batch, List<Event> rows) throws TickFailure {
        if (system.stopsByAnyRow() && rows.stream().anyMatch(row -> row.actor() == null)) {
            throw new TickFailure(system, batch, new SQLException("a guard's row must name the actor that it stops"));
        }
        if (system.isContent()) {
            rows.stream()
                    .filter(row -> !rules.knows(row.kind()) && !row.kind().equals(Outbox.DATA))
                    .filter(row -> !Perception.isAnswer(system, row))
                    .filter(row -> !rules.knows(row.kind() + "/" + row.text(Event.VARIANT)))
                    .forEach(row -> services.runner().noteUnknownKind(system, row.kind()));
        }
        try {
            return Speakers.trace(rules, system, batch, RowDefaults.fillIn(rules.wording(), system, batch, rows));
        } catch (SQLException e) {
            throw new TickFailure(system, batch, e);
        }
    }
}
