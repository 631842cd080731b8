package rowan.nouns;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rowan.narration.EntityName;

/**
 * Things in an actor's scope that differ only in their ids: a row of {@code find.sql}.
 *
 * @param outermost null if each is its own outermost holder
 * @param nouns folded words, with a space on either side of each; and so are {@code plurals} and {@code adjectives}
 */
record Lookalikes(
        List<Long> ids,
        EntityName name,
        long holder,
        @Nullable Long outermost,
        boolean isLoose,
        boolean isReachable,
        int listOrder,
        String nouns,
        String plurals,
        String adjectives,
        String asContainer) {

    static Lookalikes from(ResultSet row) throws SQLException {
        return new Lookalikes(
                List.of((Long[]) row.getArray("ids").getArray()),
                EntityName.from(row),
                row.getLong("holder_id"),
                row.getObject("outermost_id", Long.class),
                row.getBoolean("is_loose"),
                row.getBoolean("is_reachable"),
                row.getInt("list_order"),
                Objects.requireNonNullElse(row.getString("nouns"), " "),
                Objects.requireNonNullElse(row.getString("plurals"), " "),
                Objects.requireNonNullElse(row.getString("adjectives"), " "),
                Objects.requireNonNullElse(row.getString("as_container"), "in"));
    }

    /** Those that a mention fits: the ones among its ids, if it has any, or else all or none by its words. */
    Stream<Candidate> fitting(Set<Long> known, Collection<String> typed) {
        String singular = nouns + adjectives;
        String all = singular + plurals;
        if (known.isEmpty() && !typed.stream().allMatch(word -> all.contains(" " + word))) {
            return Stream.empty();
        }
        boolean isWhole = known.isEmpty() && !typed.isEmpty() && hasAll(all, typed);
        boolean hasNoun = typed.stream().anyMatch(word -> (nouns + plurals).contains(" " + word + " "));
        int closeness = !isWhole ? 0 : hasNoun ? 2 : 1;
        boolean isPlural = isWhole && !hasAll(singular, typed);
        List<String> words = List.of(singular.trim().split(" +"));
        return ids.stream()
                .filter(id -> known.isEmpty() || known.contains(id))
                .map(id -> new Candidate(
                        id,
                        name,
                        words,
                        holder,
                        Objects.requireNonNullElse(outermost, id),
                        isLoose,
                        isReachable,
                        listOrder,
                        closeness,
                        isPlural,
                        asContainer));
    }

    private static boolean hasAll(String handles, Collection<String> typed) {
        return typed.stream().allMatch(word -> handles.contains(" " + word + " "));
    }
}
