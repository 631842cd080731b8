package rowan.rules;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A cheap test of whether a system has anything to do.
 *
 * @param kinds the kinds that it judges; or none, for all
 * @param query a query over one row of {@code batch}, and {@code tick}. If it returns nothing, the system is not
 *     needed for that row. A timer's query has no {@code batch} row.
 * @param watches by column, the tables in which its entity matters. The database reads it
 */
public record Precondition(Set<String> kinds, String query, Map<String, List<String>> watches) {
    public boolean judges(String kind) {
        return kinds.isEmpty() || kinds.contains(kind);
    }

    Precondition withQuery(String other) {
        return new Precondition(kinds, other, watches);
    }
}
