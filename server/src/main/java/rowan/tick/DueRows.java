package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/** Finds the entities that each of a tick's timers is to be given, in one statement. */
final class DueRows {
    /** One statement is cached for each set of timers. Beyond this many, each timer is queried separately. */
    private static final int MAX_STATEMENTS = 200;

    private static final String STATEMENT = """
            WITH tick (number, now_ms, seed, epoch) AS NOT MATERIALIZED (
                SELECT ?::bigint, ?::bigint, ?::bigint, ?::bigint)
            %s""";
    private static final String ENTITIES = """
            (SELECT %d, entity_id::bigint FROM tick, LATERAL (%s
             ) AS due
             WHERE entity_id <> ALL (ARRAY(SELECT object FROM engine.failed_rows
                                           WHERE system = '%s' AND kind = '' AND retry_ms > now_ms))
             LIMIT ?::integer)""";
    private final WorldConnection world;
    private final Timers schedule;
    private final Timings timings;
    private final Map<List<String>, String> statements = new HashMap<>();

    DueRows(WorldConnection world, Timers schedule, Timings timings) {
        this.world = world;
        this.schedule = schedule;
        this.timings = timings;
    }

    /** Whether a timer has a query for this class to run. One that has none always runs, with an empty batch. */
    static boolean hasQuery(GameSystem timer) {
        return !timer.rowsQuery().isEmpty();
    }

    /**
     * The batch of each timer that has work, by its name.
     *
     * @throws TickFailure that names the timer, if there is only one
     */
    Map<String, List<Event>> find(List<GameSystem> timers, TickContext context) throws TickFailure {
        Map<String, List<Event>> batches = new HashMap<>();
        List<String> names = timers.stream().map(GameSystem::name).toList();
        if (timers.size() > 1 && statements.size() >= MAX_STATEMENTS && !statements.containsKey(names)) {
            for (GameSystem timer : timers) {
                batches.putAll(find(List.of(timer), context));
            }
        } else if (!timers.isEmpty()) {
            run(statements.computeIfAbsent(names, any -> statement(timers)), timers, context, batches);
        }
        return batches;
    }

    void forget(GameSystem timer) {
        statements.keySet().removeIf(names -> names.contains(timer.name()));
    }

    static String statement(List<GameSystem> timers) {
        return STATEMENT.formatted(IntStream.range(0, timers.size())
                .mapToObj(i -> ENTITIES.formatted(
                        i, timers.get(i).rowsQuery(), timers.get(i).name()))
                .collect(Collectors.joining("\nUNION ALL\n")));
    }

    private void run(String statement, List<GameSystem> timers, TickContext context, Map<String, List<Event>> batches)
            throws TickFailure {
        List<Object> parameters = new ArrayList<>(context.parameters());
        timers.forEach(timer -> parameters.add(schedule.slice(timer)));
        Set<List<Long>> seen = new HashSet<>();
        long start = System.nanoTime();
        try {
            world.queriesFor(timers.stream().noneMatch(GameSystem::isContent))
                    .forEachRow(statement, parameters, row -> {
                        GameSystem timer = timers.get(row.getInt(1));
                        List<Event> batch = batches.computeIfAbsent(timer.name(), name -> new ArrayList<>());
                        if (seen.add(List.of(row.getLong(1), row.getLong(2)))) {
                            long slice = schedule.slice(timer);
                            batch.add(new Event("", Map.of(Event.OBJECT, row.getLong(2), Event.AMOUNT, slice)));
                        }
                    });
        } catch (SQLException e) {
            throw new TickFailure(TickFailure.Source.DUE_ROWS, timers.size() == 1 ? timers.get(0) : null, e);
        } finally {
            timings.systemRan("timers/due", System.nanoTime() - start);
        }
    }
}
