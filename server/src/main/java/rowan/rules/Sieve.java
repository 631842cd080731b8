package rowan.rules;

import java.util.Set;

/**
 * A cheap test of whether a system has anything to do. The sieves of one phase share a statement, which costs much less
 * to start than their systems would.
 *
 * @param of the kinds that it judges; or none, for all
 * @param keeps a query over one row of {@code batch}, and {@code tick}, without a result from which the system would do
 *     nothing for that row. A timer's has no row.
 */
public record Sieve(Set<String> of, String keeps) {
    public boolean judges(String kind) {
        return of.isEmpty() || of.contains(kind);
    }
}
