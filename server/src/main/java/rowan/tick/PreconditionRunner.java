package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.nouns.Queries;
import rowan.rules.Event;
import rowan.rules.GameSystem;
import rowan.rules.Precondition;

/** Runs the preconditions of several systems in one statement. This is only an optimisation: results are the same. */
final class PreconditionRunner {
    /** One statement is cached for each set of systems. Beyond this many, systems run without preconditions. */
    static final int MAX_STATEMENTS = 200;
    /**
     * After a failure, preconditions are skipped for this long, so that the fault shows up in the system that has it.
     */
    static final long BACKOFF_MS = 5_000;

    private static final String STATEMENT = """
            SELECT batch.ordinal
            FROM (SELECT generate_series(0, ?::integer), unnest(?::bigint[]), unnest(?::text[]),
                         unnest(?::bigint[]), unnest(?::bigint[]), unnest(?::bigint[]), unnest(?::text[])
                 ) AS batch (ordinal, precondition, kind, actor, object, target, text),
                 (SELECT ?::bigint, ?::bigint) AS tick (now_ms, epoch)
            WHERE CASE batch.precondition %s END""";
    private static final Logger LOG = LoggerFactory.getLogger(PreconditionRunner.class);

    private final Queries queries;
    private final Timings timings;
    private final Map<List<String>, String> statements = new HashMap<>();
    private long disabledUntilMs;

    PreconditionRunner(Queries queries, Timings timings) {
        this.queries = queries;
        this.timings = timings;
    }

    void forget(GameSystem system) {
        statements.keySet().removeIf(names -> names.contains(system.name()));
    }

    SkippedRows findSkippable(List<GameSystem> systems, Function<GameSystem, List<Event>> batchOf, TickContext context)
            throws TickFailure {
        SkippedRows skipped = new SkippedRows();
        List<GameSystem> checked = new ArrayList<>();
        List<Event> rows = new ArrayList<>();
        List<Long> preconditions = new ArrayList<>();
        for (GameSystem system : systems) {
            Precondition precondition = system.precondition();
            if (precondition != null && context.nowMs() >= disabledUntilMs) {
                List<Event> judged = batchOf.apply(system).stream()
                        .filter(row -> precondition.judges(row.kind()))
                        .toList();
                if (!judged.isEmpty()) {
                    rows.addAll(judged);
                    preconditions.addAll(Collections.nCopies(judged.size(), (long) checked.size()));
                    checked.add(system);
                }
            }
        }
        List<String> names = checked.stream().map(GameSystem::name).toList();
        if (rows.isEmpty() || (statements.size() >= MAX_STATEMENTS && !statements.containsKey(names))) {
            return skipped;
        }
        String statement = statements.computeIfAbsent(names, any -> statement(checked));
        BitSet kept = run(statement, checked.get(0).phase(), preconditions, rows, context);
        for (int i = kept.nextClearBit(0); i < rows.size(); i = kept.nextClearBit(i + 1)) {
            skipped.add(checked.get(preconditions.get(i).intValue()), rows.get(i));
        }
        return skipped;
    }

    /** OFFSET 0 keeps the planner from hashing a whole table in place of a lookup. */
    static String statement(List<GameSystem> systems) {
        StringBuilder cases = new StringBuilder();
        for (int i = 0; i < systems.size(); i++) {
            String keeps = Objects.requireNonNull(systems.get(i).precondition()).query();
            cases.append("WHEN %s THEN EXISTS (%s\nOFFSET 0) ".formatted(i, keeps));
        }
        return STATEMENT.formatted(cases);
    }

    private BitSet run(
            String statement, GameSystem.Phase phase, List<Long> preconditions, List<Event> rows, TickContext context)
            throws TickFailure {
        List<Object> parameters = List.of(
                rows.size() - 1,
                preconditions.toArray(Long[]::new),
                Columns.kinds(rows),
                Columns.numbers(rows, Event.ACTOR),
                Columns.numbers(rows, Event.OBJECT),
                Columns.numbers(rows, Event.TARGET),
                Columns.texts(rows, Event.TEXT),
                context.nowMs(),
                context.epoch());
        BitSet kept = new BitSet();
        long start = System.nanoTime();
        try {
            queries.forEachRow(statement, parameters, row -> kept.set(row.getInt(1)));
        } catch (SQLException e) {
            LOG.debug("The preconditions failed", e);
            disabledUntilMs = context.nowMs() + BACKOFF_MS;
            throw new TickFailure(TickFailure.Source.PRECONDITIONS, null, e);
        } finally {
            timings.systemRan(nameOf(phase), System.nanoTime() - start);
        }
        return kept;
    }

    private static String nameOf(GameSystem.Phase phase) {
        return phase == GameSystem.Phase.GUARD ? "preconditions/guards" : "preconditions/reactions";
    }
}
