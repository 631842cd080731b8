package rowan.cache;

import java.util.Map;
import java.util.Set;

/**
 * What the result of one query depends on: a row of {@code engine.cached_queries}.
 *
 * @param keyColumns the columns of {@code batch} that a precondition names
 * @param isDeterministic whether a result may be used again. If not, it is only watched
 * @param byColumn for each column that holds entities, the fields in which a change to one of those matters
 * @param wholeTables the tables in which any change matters
 */
public record Watches(
        Set<String> keyColumns, boolean isDeterministic, Map<String, Set<Field>> byColumn, Set<Long> wholeTables) {
    /** For a query of which nothing is known. */
    public static final Watches NONE = new Watches(Set.of(), false, Map.of(), Set.of());

    /** A column that holds entities, in the table with this oid. */
    public record Field(long table, String name) {}
}
