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
import rowan.nouns.Queries;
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
    private static final Pattern OWN_WITH = Pattern.compile("(?i)(?:\\s++|--.*+)*+WITH(\\s+RECURSIVE)?\\b");
    private static final int MAX_UNKNOWN_KINDS = 1_000;
    private static final Logger LOG = LoggerFactory.getLogger(SystemRunner.class);

    private final Queries queries;
    private final Timings timings;
    private final Map<String, String> statements = new HashMap<>();
    private final Set<String> unknownKinds = new HashSet<>();

    SystemRunner(Queries queries, Timings timings) {
        this.timings = timings;
        this.queries = queries;
    }

    List<Event> run(GameSystem system, List<Event> batch, TickContext context) throws TickFailure {
        List<Object> parameters = new ArrayList<>(Columns.of(batch));
        parameters.addAll(context.parameters());
        EventReader reader = new EventReader();
        long start = System.nanoTime();
        try {
            queries.forEachRow(
                    statements.computeIfAbsent(system.sql(), sql -> named(system, withRelations(sql))),
                    parameters,
                    reader);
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
        Matcher with = OWN_WITH.matcher(sql);
        return with.lookingAt()
                ? "WITH" + Objects.requireNonNullElse(with.group(1), "") + " " + RELATIONS + ","
                        + sql.substring(with.end())
                : "WITH " + RELATIONS + "\n" + sql;
    }
}
