package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.cache.Cache;
import rowan.rules.Event;
import rowan.rules.GameSystem;
import rowan.rules.Precondition;

/** Takes out of a batch the rows for which its system has nothing to do. The game is the same without it. */
final class PreconditionRunner {
    /** A precondition that fails is skipped for this long, so that the fault shows up in the system that has it. */
    static final long BACKOFF_MS = 5_000;

    /** OFFSET 0 keeps the planner from hashing a whole table in place of a lookup. */
    private static final String STATEMENT = """
            SELECT batch.ordinal, 0
            FROM (SELECT generate_series(0, ?::integer), unnest(?::text[]),
                         unnest(?::bigint[]), unnest(?::bigint[]), unnest(?::bigint[]), unnest(?::text[])
                 ) AS batch (ordinal, kind, actor, object, target, text),
                 (SELECT ?::bigint, ?::bigint) AS tick (now_ms, epoch)
            WHERE EXISTS (%s
            OFFSET 0)""";

    /** A query that has no column due_ms gets the outer one. */
    private static final String TIMER_STATEMENT = """
            SELECT 0, earliest.due_ms
            FROM (SELECT ?::bigint, ?::bigint) AS tick (now_ms, epoch), (SELECT 0::bigint) AS at_once (due_ms),
            LATERAL (SELECT due_ms FROM (%s
                     ) AS found WHERE due_ms IS NOT NULL ORDER BY due_ms LIMIT 1) AS earliest""";

    private static final long NEVER = Long.MAX_VALUE;
    private static final List<Event> TIMER_BATCH = List.of(new Event("", Map.of()));
    private static final Logger LOG = LoggerFactory.getLogger(PreconditionRunner.class);

    private final WorldConnection world;
    private final Timings timings;
    private final Map<String, String> statements = new HashMap<>();
    private final Map<String, Long> skippedUntilMs = new HashMap<>();

    PreconditionRunner(WorldConnection world, Timings timings) {
        this.world = world;
        this.timings = timings;
    }

    void forget(GameSystem system) {
        statements.remove(system.name());
        skippedUntilMs.remove(system.name());
    }

    boolean hasWork(GameSystem timer, Caches caches, TickContext context) throws TickFailure {
        return !filter(timer, TIMER_BATCH, caches, context).isEmpty();
    }

    List<Event> filter(GameSystem system, List<Event> batch, Caches caches, TickContext context) throws TickFailure {
        Precondition precondition = system.precondition();
        if (precondition == null
                || !caches.isEnabled()
                || context.nowMs() < skippedUntilMs.getOrDefault(system.name(), 0L)) {
            return batch;
        }
        List<Event> judged = new ArrayList<>(batch);
        judged.removeIf(row -> !precondition.judges(row.kind()));
        if (judged.isEmpty()) {
            return batch;
        }
        long[] dueMs = caches.keepsPreconditionOf(system)
                ? askOrRecall(system, judged, caches.ofPrecondition(system), context)
                : ask(system, judged, context);
        List<Event> kept = new ArrayList<>();
        int index = 0;
        for (Event row : batch) {
            if (!precondition.judges(row.kind()) || dueMs[index++] <= context.nowMs()) {
                kept.add(row);
            }
        }
        return kept;
    }

    static String statement(GameSystem system) {
        return (system.phase() == GameSystem.Phase.TIMER ? TIMER_STATEMENT : STATEMENT)
                .formatted(Objects.requireNonNull(system.precondition()).query());
    }

    private long[] askOrRecall(GameSystem system, List<Event> rows, Cache<RowKey, Long> cache, TickContext context)
            throws TickFailure {
        Set<String> columns = cache.watches().keyColumns();
        Map<RowKey, Event> unknown = new LinkedHashMap<>();
        List<RowKey> keys = new ArrayList<>(rows.size());
        for (Event row : rows) {
            RowKey key = RowKey.of(row, columns);
            keys.add(key);
            if (cache.get(key) == null) {
                unknown.putIfAbsent(key, row);
            }
        }
        if (!unknown.isEmpty()) {
            long[] answers = ask(system, List.copyOf(unknown.values()), context);
            int index = 0;
            for (Map.Entry<RowKey, Event> asked : unknown.entrySet()) {
                cache.put(asked.getKey(), answers[index++], List.of(asked.getValue()), List.of());
            }
        }
        long[] dueMs = new long[keys.size()];
        for (int i = 0; i < keys.size(); i++) {
            Cache.Result<Long> answer = cache.get(keys.get(i));
            dueMs[i] = answer == null ? 0 : answer.value();
        }
        return dueMs;
    }

    /** For each row, the game time from which the system has work for it. */
    private long[] ask(GameSystem system, List<Event> rows, TickContext context) throws TickFailure {
        List<Object> parameters = system.phase() == GameSystem.Phase.TIMER
                ? List.of(context.nowMs(), context.epoch())
                : List.of(
                        rows.size() - 1,
                        Columns.kinds(rows),
                        Columns.numbers(rows, Event.ACTOR),
                        Columns.numbers(rows, Event.OBJECT),
                        Columns.numbers(rows, Event.TARGET),
                        Columns.texts(rows, Event.TEXT),
                        context.nowMs(),
                        context.epoch());
        long[] dueMs = new long[rows.size()];
        Arrays.fill(dueMs, NEVER);
        long start = System.nanoTime();
        try {
            world.queriesFor(!system.isContent())
                    .forEachRow(
                            statements.computeIfAbsent(system.name(), name -> statement(system)),
                            parameters,
                            row -> dueMs[row.getInt(1)] = row.getLong(2));
        } catch (SQLException e) {
            LOG.debug("The precondition of {} failed", system.name(), e);
            skippedUntilMs.put(system.name(), context.nowMs() + BACKOFF_MS);
            throw new TickFailure(TickFailure.Source.PRECONDITIONS, null, e);
        } finally {
            timings.systemRan(system.name(), System.nanoTime() - start);
        }
        return dueMs;
    }
}
