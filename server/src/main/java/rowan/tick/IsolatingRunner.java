package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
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
    private boolean hasOnlyViewed = true;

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
        RowBisector.Outcome outcome = run(system, batch, rows -> execute(system, rows));
        hasOnlyViewed &= system.phase() == GameSystem.Phase.VIEW;
        if (outcome.failed().isEmpty() && outcome.untried().isEmpty()) {
            return outcome.events();
        }
        List<Event> events = new ArrayList<>(outcome.events());
        events.addAll(failedRows.handle(system, outcome, isOff(system)));
        return events;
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

    boolean hasOnlyViewed() {
        return hasOnlyViewed;
    }

    /** One row that each system has handled. */
    Map<GameSystem, Event> goodRows() {
        return goodRows;
    }

    private List<Event> execute(GameSystem system, List<Event> batch) throws TickFailure {
        List<Event> rows = services.runner().run(system, batch, context);
        if (system.stopsByAnyRow() && rows.stream().anyMatch(row -> row.actor() == null)) {
            throw new TickFailure(system, batch, new SQLException("a guard's row must name the actor that it stops"));
        }
        if (system.isContent()) {
            rows.stream()
                    .filter(row -> !rules.knows(row.kind()) && !row.kind().equals(Outbox.DATA))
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
