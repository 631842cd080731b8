package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.protocol.text.Controls;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/** Runs a system's statement on a batch, and reads its rows as events. */
final class SystemRunner {
    private static final String RELATIONS = """
            batch (kind, actor, object, target, amount, text, detail) AS (SELECT unnest(?::text[]), \
            unnest(?::bigint[]), unnest(?::bigint[]), unnest(?::bigint[]), unnest(?::bigint[]), \
            unnest(?::text[]), unnest(?::text[])), \
            tick (number, now_ms, seed, epoch) AS NOT MATERIALIZED (SELECT ?::bigint, ?::bigint, ?::bigint, ?::bigint)""";
    /** The column in which {@link #runEach} gives the index in the batch of the row that a result is for. */
    static final String BATCH_INDEX = "rowan.index";

    private static final String FOR_EACH_ROW = """
            SELECT rowan_row.i AS "rowan.index", result.*
            FROM (SELECT unnest(?::text[]), unnest(?::bigint[]), unnest(?::bigint[]), unnest(?::bigint[]), \
            unnest(?::bigint[]), unnest(?::text[]), unnest(?::text[]), ?::bigint, ?::bigint, ?::bigint, ?::bigint, \
            generate_series(0, ?::integer)) AS rowan_row (c1, c2, c3, c4, c5, c6, c7, t1, t2, t3, t4, i),
            LATERAL (SELECT * FROM (%s
            ) AS one_row OFFSET 0) AS result""";

    private static final String RELATIONS_OF_ONE_ROW = """
            batch (kind, actor, object, target, amount, text, detail) AS NOT MATERIALIZED ( \
            SELECT rowan_row.c1, rowan_row.c2, rowan_row.c3, rowan_row.c4, rowan_row.c5, rowan_row.c6, rowan_row.c7), \
            tick (number, now_ms, seed, epoch) AS NOT MATERIALIZED ( \
            SELECT rowan_row.t1, rowan_row.t2, rowan_row.t3, rowan_row.t4)""";

    private static final Pattern OWN_WITH = Pattern.compile("(?i)(?:\\s++|--.*+)*+WITH(\\s+RECURSIVE)?\\b");
    private static final int MAX_UNKNOWN_KINDS = 1_000;
    private static final Logger LOG = LoggerFactory.getLogger(SystemRunner.class);

    private final WorldConnection world;
    private final Timings timings;
    private final Map<String, String> statements = new HashMap<>();
    private final Map<String, String> statementsForEachRow = new HashMap<>();
    private final Set<String> unknownKinds = new HashSet<>();

    SystemRunner(WorldConnection world, Timings timings) {
        this.timings = timings;
        this.world = world;
    }

    List<Event> run(GameSystem system, List<Event> batch, TickContext context) throws TickFailure {
        List<Object> parameters = new ArrayList<>(Columns.of(batch));
        parameters.addAll(context.parameters());
        return run(
                system,
                batch,
                statements.computeIfAbsent(system.sql(), sql -> named(system, withRelations(sql))),
                parameters);
    }

    /** In one statement, runs a view once for each row, with that row as its whole batch. */
    List<Event> runEach(GameSystem view, List<Event> batch, TickContext context) throws TickFailure {
        List<Object> parameters = new ArrayList<>(Columns.of(batch));
        parameters.addAll(context.parameters());
        parameters.add(batch.size() - 1);
        return run(
                view,
                batch,
                statementsForEachRow.computeIfAbsent(view.sql(), sql -> named(view, forEachRow(sql))),
                parameters);
    }

    private List<Event> run(GameSystem system, List<Event> batch, String statement, List<Object> parameters)
            throws TickFailure {
        EventReader reader = new EventReader();
        long start = System.nanoTime();
        try {
            // An operator's view may call a function that writes.
            world.queriesFor(system.phase() == GameSystem.Phase.VIEW && !system.isContent())
                    .forEachRow(statement, parameters, reader);
        } catch (SQLException e) {
            throw new TickFailure(system, batch, e);
        } catch (RuntimeException e) {
            throw new TickFailure(system, batch, new SQLException("a row cannot be read: " + e, e));
        } finally {
            timings.systemRan(system.name(), System.nanoTime() - start);
        }
        return reader.events();
    }

    void forget(GameSystem system) {
        statements.remove(system.sql());
        statementsForEachRow.remove(system.sql());
    }

    /** Warns once of a kind that has no effect, which is usually a typo. */
    void noteUnknownKind(GameSystem system, String kind) {
        if (unknownKinds.size() < MAX_UNKNOWN_KINDS && unknownKinds.add(system.name() + " " + kind)) {
            LOG.warn(
                    "The system {} returned the kind {}, which has no message and which nothing reads",
                    system.name(),
                    Controls.clean(kind));
        }
    }

    /** Prefixes the system's name, which {@code engine.cause} reads to attribute changes in the history. */
    private static String named(GameSystem system, String sql) {
        return "/* " + system.name() + " */ " + sql;
    }

    static String withRelations(String sql) {
        return with(RELATIONS, sql);
    }

    static String forEachRow(String sql) {
        return FOR_EACH_ROW.formatted(with(RELATIONS_OF_ONE_ROW, sql));
    }

    private static String with(String relations, String sql) {
        Matcher with = OWN_WITH.matcher(sql);
        return with.lookingAt()
                ? "WITH" + Objects.requireNonNullElse(with.group(1), "") + " " + relations + ","
                        + sql.substring(with.end())
                : "WITH " + relations + "\n" + sql;
    }
}
