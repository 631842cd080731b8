package rowan.tick;

import java.sql.SQLException;
import java.util.List;
import java.util.function.Predicate;
import rowan.nouns.Queries;
import rowan.rulebook.Rulebook;
import rowan.rules.GameSystem;

/** Passes on the queries that resolve nouns, and treats the {@code prefer} of a content verb as one of its systems. */
final class Preferences implements Queries {
    private final Queries queries;
    private final Rulebook rules;
    private final Predicate<GameSystem> isOff;
    private final Timings timings;

    Preferences(Queries queries, Rulebook rules, Predicate<GameSystem> isOff, Timings timings) {
        this.queries = queries;
        this.rules = rules;
        this.isOff = isOff;
        this.timings = timings;
    }

    /** Carries the blame out through code that knows only of SQL. */
    static final class Failure extends SQLException {
        private static final long serialVersionUID = 1;

        final TickFailure blame;

        Failure(TickFailure blame) {
            super(blame);
            this.blame = blame;
        }
    }

    @Override
    public void forEachRow(String sql, List<Object> parameters, RowReader reader) throws SQLException {
        for (GameSystem preference : rules.preferences()) {
            if (sql.contains(preference.sql())) {
                run(preference, sql, parameters, reader);
                return;
            }
        }
        queries.forEachRow(sql, parameters, reader);
    }

    private void run(GameSystem preference, String sql, List<Object> parameters, RowReader reader) throws Failure {
        long start = System.nanoTime();
        try {
            if (isOff.test(preference)) {
                // Everything suits, as it does for a verb with no preference.
                queries.forEachRow("SELECT unnest(?::bigint[])", parameters, reader);
            } else {
                queries.forEachRow(sql, parameters, reader);
            }
        } catch (SQLException e) {
            throw new Failure(new TickFailure(isOff.test(preference) ? null : preference, List.of(), e));
        } finally {
            timings.systemRan(preference.name(), System.nanoTime() - start);
        }
    }
}
