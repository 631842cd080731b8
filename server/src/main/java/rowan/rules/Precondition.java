package rowan.rules;

import java.util.Set;

/**
 * A cheap test of whether a system has anything to do. The preconditions of one phase share a statement, which
 * costs much less to start than their systems would.
 *
 * @param kinds the kinds that it judges; or none, for all
 * @param query a query over one row of {@code batch}, and {@code tick}. If it returns nothing, the system is not
 *     needed for that row. A timer's query has no {@code batch} row.
 */
public record Precondition(Set<String> kinds, String query) {
    public boolean judges(String kind) {
        return kinds.isEmpty() || kinds.contains(kind);
    }
}
