package rowan.tick;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rowan.nouns.Queries;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/**
 * Finds the rows for which a system fails. A failed tick is run again, and this time the system that failed runs inside
 * savepoints, on halves of its batch, until each bad row is alone. What the other rows did is kept. One instance serves
 * all the runs of one tick.
 */
final class RowBisector {
    /**
     * All players wait during bisection, so a half gets the time limit divided by this. A single row gets all of it.
     */
    private static final int SHARES_OF_LIMIT = 10;
    /** How many time limits a tick may spend on failed attempts before it leaves the rest to later ticks. */
    private static final int MAX_LIMITS_WASTED = 2;

    private static final String CHECK_CONSTRAINTS =
            "SAVEPOINT checked; SET CONSTRAINTS ALL IMMEDIATE; ROLLBACK TO checked; RELEASE checked";

    private final Queries queries;
    private final SystemCircuitBreaker breaker;
    private final Duration limit;
    private final long nowMs;
    private final Set<String> watched = new HashSet<>();
    private final Map<Attempt, TickFailure> knownFailures = new HashMap<>();
    private boolean checksConstraints;
    private long wastedNanos;

    /** A system's statement. */
    interface Statement {
        List<Event> run(List<Event> batch) throws TickFailure;
    }

    /**
     * @param events what the statement returned for the rows that passed
     * @param untried the rows that were left when time ran out, or when the system was switched off
     */
    record Outcome(List<Event> events, List<Event> passed, List<Failed> failed, List<Event> untried) {}

    record Failed(Event row, TickFailure failure) {}

    private record Attempt(String system, List<Event> batch) {}

    private record FailingGroup(List<Event> rows, TickFailure failure, boolean hadFullTime) {}

    RowBisector(Queries queries, SystemCircuitBreaker breaker, Duration limit, long nowMs) {
        this.queries = queries;
        this.breaker = breaker;
        this.limit = limit;
        this.nowMs = nowMs;
    }

    /** Prepares for the tick's next run. Returns false if another run would not narrow the failure down. */
    boolean watchFor(TickFailure failure) {
        GameSystem system = failure.system();
        if (!failure.mayBeCausedByRows()) {
            return false;
        } else if (system != null) {
            knownFailures.put(new Attempt(system.name(), List.copyOf(failure.batch())), failure);
            return watched.add(system.name());
        } else if (failure.source() == TickFailure.Source.COMMIT && !checksConstraints) {
            // A deferred constraint names no system, so it is checked after each.
            checksConstraints = true;
            return true;
        }
        return false;
    }

    Outcome run(GameSystem system, List<Event> batch, Statement statement) throws TickFailure {
        return checksConstraints || watched.contains(system.name())
                ? new Search(system, statement).over(batch)
                : new Outcome(statement.run(batch), batch, List.of(), List.of());
    }

    private final class Search {
        private final GameSystem system;
        private final Statement statement;
        private final Outcome outcome =
                new Outcome(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        private final Deque<FailingGroup> failing = new ArrayDeque<>();

        Search(GameSystem system, Statement statement) {
            this.system = system;
            this.statement = statement;
        }

        Outcome over(List<Event> batch) throws TickFailure {
            TickFailure failure = attempt(batch, limit, true);
            if (failure == null) {
                return outcome;
            }
            TickFailure withNoRows = batch.isEmpty() ? failure : attempt(List.of(), limit, false);
            if (withNoRows != null) {
                breaker.switchOff(system, withNoRows, true, nowMs);
            }
            failing.push(new FailingGroup(batch, failure, true));
            while (!failing.isEmpty()) {
                narrow(failing.pop());
            }
            return outcome;
        }

        private void narrow(FailingGroup group) throws TickFailure {
            List<Event> rows = group.rows();
            boolean isProven = group.hadFullTime() || !group.failure().isOverrun();
            if (breaker.isOff(system, nowMs)) {
                outcome.untried().addAll(rows);
            } else if (rows.size() == 1 && isProven) {
                blame(rows.get(0), group.failure());
            } else if (wastedNanos > limit.toNanos() * MAX_LIMITS_WASTED) {
                outcome.untried().addAll(rows);
            } else if (rows.size() == 1) {
                runOrKeepFailing(rows, limit);
            } else {
                runOrKeepFailing(rows.subList(0, rows.size() / 2), limit.dividedBy(SHARES_OF_LIMIT));
                runOrKeepFailing(rows.subList(rows.size() / 2, rows.size()), limit.dividedBy(SHARES_OF_LIMIT));
            }
        }

        private void runOrKeepFailing(List<Event> rows, Duration time) throws TickFailure {
            TickFailure failure = attempt(rows, time, true);
            if (failure != null) {
                failing.push(new FailingGroup(rows, failure, time.equals(limit)));
            }
        }

        private void blame(Event row, TickFailure failure) throws TickFailure {
            outcome.failed().add(new Failed(row, failure));
            breaker.rowFailed(system, row, failure, nowMs);
            if (!outcome.passed().isEmpty()) {
                return;
            }
            // Each group that is still failing holds a bad row too.
            failing.forEach(group -> breaker.strike(system, group.rows().get(0).subject()));
            if (breaker.strike(system, row.subject())) {
                switchOffIfBroken(row, failure);
            }
        }

        /** Consecutive bad rows may all be one player's. The system is broken only if known good rows fail too. */
        private void switchOffIfBroken(Event row, TickFailure failure) throws TickFailure {
            List<Event> controls = breaker.controlRows(system);
            if (controls.isEmpty() && !failure.isOverrun()) {
                controls = List.of(Event.of(row.kind(), -1));
            }
            for (Event control : controls) {
                TickFailure again = attempt(List.of(control), limit, false);
                // A replayed row may break a constraint although the system is fine, e.g. if its entity is gone.
                if (again == null || again.isConstraintViolation() || again.isOverrun() != failure.isOverrun()) {
                    breaker.clearStrikes(system);
                    return;
                }
            }
            breaker.switchOff(system, failure, failure.isOverrun(), nowMs);
        }

        /**
         * Runs the rows in a savepoint, and returns the failure or null. Rolls back on failure, or if not {@code keep}.
         */
        private @Nullable TickFailure attempt(List<Event> rows, Duration time, boolean keep) throws TickFailure {
            Attempt attempt = new Attempt(system.name(), List.copyOf(rows));
            TickFailure known = knownFailures.get(attempt);
            if (known != null) {
                return known;
            }
            long start = System.nanoTime();
            execute("SAVEPOINT attempt; SET LOCAL statement_timeout = " + time.toMillis());
            try {
                List<Event> events = statement.run(rows);
                checkConstraints(rows);
                if (keep) {
                    execute("RELEASE attempt; SET LOCAL statement_timeout = " + limit.toMillis());
                    outcome.events().addAll(events);
                    outcome.passed().addAll(rows);
                } else {
                    execute("ROLLBACK TO attempt; RELEASE attempt");
                }
                return null;
            } catch (TickFailure failure) {
                if (!failure.mayBeCausedByRows()) {
                    throw failure;
                }
                execute("ROLLBACK TO attempt; RELEASE attempt");
                wastedNanos += System.nanoTime() - start;
                if (time.equals(limit) || !failure.isOverrun()) {
                    knownFailures.put(attempt, failure);
                }
                return failure;
            }
        }

        private void checkConstraints(List<Event> rows) throws TickFailure {
            try {
                if (checksConstraints) {
                    queries.forEachRow(CHECK_CONSTRAINTS, List.of(), row -> {});
                }
            } catch (SQLException e) {
                throw new TickFailure(system, rows, e);
            }
        }

        private void execute(String sql) throws TickFailure {
            try {
                queries.forEachRow(sql, List.of(), row -> {});
            } catch (SQLException e) {
                throw new TickFailure(null, List.of(), e);
            }
        }
    }
}
