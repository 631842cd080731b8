package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.nouns.Queries;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.GameSystem;
import rowan.rules.GameSystem.Phase;
import rowan.rules.Resources;

/** Decides what becomes of the rows that a system failed on, or did not run for, in one run of a tick. */
final class FailedRows {
    /** On a row that was set aside and is being retried: the one system that is to read it. */
    static final String RETRY_BY = "rowan.system";
    /** On such a row: how often it has failed. */
    private static final String FAILURES = "rowan.failures";

    private static final String SET_ASIDE = Resources.read("rowan/tick/set_aside.sql");

    private static final Logger LOG = LoggerFactory.getLogger(FailedRows.class);

    /** The players whose commands failed. The tick must roll back and run again without them. */
    final Set<Long> rejected = new HashSet<>();
    /** The players whose commands were still suspect when bisection ran out of time. They go to a later tick. */
    final Set<Long> postponed = new HashSet<>();
    /** The subjects of the rows that ran past the time limit. */
    final Set<Long> overran = new HashSet<>();

    private final Rulebook rules;
    private final Set<Long> commandActors;
    private final List<SetAside> setAside = new ArrayList<>();

    /** @param error null if the row was not tried */
    private record SetAside(
            String system, Event row, @Nullable String error) {}

    /** @param commandActors the actors that have a command in the tick */
    FailedRows(Rulebook rules, Set<Long> commandActors) {
        this.rules = rules;
        this.commandActors = commandActors;
    }

    static Event failedToShow(long viewer) {
        return Event.of("failed", viewer).with(Event.VARIANT, "to_show");
    }

    /** Returns what the actors are to be told. */
    List<Event> handle(GameSystem system, RowBisector.Outcome outcome, boolean isOff) throws TickFailure {
        List<Event> told = new ArrayList<>();
        for (RowBisector.Failed failed : outcome.failed()) {
            if (failed.failure().isOverrun()) {
                overran.add(failed.row().subject());
            }
            handle(system, failed.row(), failed.failure().summary(), isOff, told);
        }
        outcome.untried().forEach(row -> handle(system, row, null, isOff, told));
        if (!rejected.isEmpty() || !postponed.isEmpty()) {
            throw new TickFailure(TickFailure.Source.COMMANDS, null, new SQLException("commands have failed"));
        }
        return told;
    }

    /** Stores the rows that are to be retried, in the tick's own transaction. */
    void store(Queries queries, TickContext context) throws SQLException {
        if (setAside.isEmpty()) {
            return;
        }
        List<Event> rows = setAside.stream().map(SetAside::row).toList();
        List<Object> parameters = new ArrayList<>(Columns.of(rows));
        parameters.add(setAside.stream().map(SetAside::system).toArray(String[]::new));
        parameters.add(setAside.stream().map(SetAside::error).toArray(String[]::new));
        parameters.add(Columns.numbers(rows, FAILURES));
        parameters.add(context.nowMs());
        queries.forEachRow(
                SET_ASIDE,
                parameters,
                row -> LOG.error(
                        "{} has too many rows set aside for entity {}, so {} more were dropped",
                        row.getString("system"),
                        row.getLong("subject"),
                        row.getLong("count")));
    }

    private void handle(GameSystem system, Event row, @Nullable String error, boolean isOff, List<Event> told) {
        Phase phase = system.phase();
        Long actor = row.actor();
        if (phase == Phase.TIMER ? error != null : system.keepsFailedEvents()) {
            setAside.add(new SetAside(system.name(), row, error));
        } else if (actor == null || !isNeeded(system, row.kind()) || (isOff && phase == Phase.REACTION)) {
            return;
        } else if (isOff) {
            Map<String, Object> values = new HashMap<>(row.values());
            values.remove(Event.ISSUED);
            told.add(new Event("out_of_order", values));
        } else if (phase == Phase.VIEW) {
            told.add(failedToShow(actor));
        } else if (commandActors.contains(actor)) {
            (error == null ? postponed : rejected).add(actor);
        } else if (phase != Phase.REACTION) {
            told.add(Event.of("failed", actor));
        }
    }

    /** Whether an action must fail if this system does. A content system that extends a built-in verb is optional. */
    private boolean isNeeded(GameSystem system, String kind) {
        return switch (system.phase()) {
            case GUARD -> !system.dispensable();
            case VERB, VIEW -> system.isContent() ? hasOnlyContentToAnswer(kind) : !Panels.isPanel(system);
            case REACTION -> true;
            case TIMER, CLEANUP -> false;
        };
    }

    private boolean hasOnlyContentToAnswer(String kind) {
        return rules.verb(kind) != null
                && Stream.concat(rules.systems(Phase.VERB).stream(), rules.systems(Phase.VIEW).stream())
                        .filter(Predicate.not(GameSystem::isContent))
                        .noneMatch(system -> system.reads().contains(kind));
    }
}
