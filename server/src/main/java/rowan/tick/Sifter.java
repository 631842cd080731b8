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
import rowan.rules.Sieve;

/** Runs the sieves of several systems in one statement. Without it the game is the same, only slower. */
final class Sifter {
    /** Each set of systems has a statement of its own. Any further sets go unsifted. */
    static final int MAX_STATEMENTS = 200;
    /** After a failure, the systems run unsifted for this long, so that the blame falls where it belongs. */
    static final long REST_MS = 5_000;

    private static final String STATEMENT = """
            SELECT batch.ordinal
            FROM (SELECT generate_series(0, ?::integer), unnest(?::bigint[]), unnest(?::text[]),
                         unnest(?::bigint[]), unnest(?::bigint[]), unnest(?::bigint[]), unnest(?::text[])
                 ) AS batch (ordinal, sieve, kind, actor, object, target, text),
                 (SELECT ?::bigint, ?::bigint) AS tick (now_ms, epoch)
            WHERE CASE batch.sieve %s END""";
    private static final Logger LOG = LoggerFactory.getLogger(Sifter.class);

    private final Queries queries;
    private final Timings timings;
    private final Map<List<String>, String> statements = new HashMap<>();
    private long restsUntilMs;

    Sifter(Queries queries, Timings timings) {
        this.queries = queries;
        this.timings = timings;
    }

    Chaff sift(List<GameSystem> systems, Function<GameSystem, List<Event>> batchOf, Moment moment) throws TickFailure {
        Chaff chaff = new Chaff();
        List<GameSystem> sifted = new ArrayList<>();
        List<Event> rows = new ArrayList<>();
        List<Long> sieves = new ArrayList<>();
        for (GameSystem system : systems) {
            Sieve sieve = system.sieve();
            if (sieve != null && moment.nowMs() >= restsUntilMs) {
                List<Event> judged = batchOf.apply(system).stream()
                        .filter(row -> sieve.judges(row.kind()))
                        .toList();
                if (!judged.isEmpty()) {
                    rows.addAll(judged);
                    sieves.addAll(Collections.nCopies(judged.size(), (long) sifted.size()));
                    sifted.add(system);
                }
            }
        }
        List<String> names = sifted.stream().map(GameSystem::name).toList();
        if (rows.isEmpty() || (statements.size() >= MAX_STATEMENTS && !statements.containsKey(names))) {
            return chaff;
        }
        String statement = statements.computeIfAbsent(names, any -> statement(sifted));
        BitSet kept = run(statement, sifted.get(0).phase(), sieves, rows, moment);
        for (int i = kept.nextClearBit(0); i < rows.size(); i = kept.nextClearBit(i + 1)) {
            chaff.add(sifted.get(sieves.get(i).intValue()), rows.get(i));
        }
        return chaff;
    }

    /** OFFSET 0 keeps the planner from hashing a whole table in place of a lookup. */
    static String statement(List<GameSystem> systems) {
        StringBuilder cases = new StringBuilder();
        for (int i = 0; i < systems.size(); i++) {
            String keeps = Objects.requireNonNull(systems.get(i).sieve()).keeps();
            cases.append("WHEN %s THEN EXISTS (%s\nOFFSET 0) ".formatted(i, keeps));
        }
        return STATEMENT.formatted(cases);
    }

    private BitSet run(String statement, GameSystem.Phase phase, List<Long> sieves, List<Event> rows, Moment moment)
            throws TickFailure {
        List<Object> parameters = List.of(
                rows.size() - 1,
                sieves.toArray(Long[]::new),
                Columns.kinds(rows),
                Columns.numbers(rows, Event.ACTOR),
                Columns.numbers(rows, Event.OBJECT),
                Columns.numbers(rows, Event.TARGET),
                Columns.texts(rows, Event.TEXT),
                moment.nowMs(),
                moment.epoch());
        BitSet kept = new BitSet();
        long start = System.nanoTime();
        try {
            queries.forEachRow(statement, parameters, row -> kept.set(row.getInt(1)));
        } catch (SQLException e) {
            LOG.debug("The sieves failed", e);
            restsUntilMs = moment.nowMs() + REST_MS;
            throw new TickFailure(TickFailure.Source.SIEVES, null, e);
        } finally {
            timings.systemRan(nameOf(phase), System.nanoTime() - start);
        }
        return kept;
    }

    private static String nameOf(GameSystem.Phase phase) {
        return phase == GameSystem.Phase.GUARD ? "sieves/guards" : "sieves/reactions";
    }
}
