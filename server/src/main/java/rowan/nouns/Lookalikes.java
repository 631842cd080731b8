package rowan.nouns;

import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rowan.narration.Appearance;
import rowan.narration.EntityName;

/**
 * Things in an actor's scope that differ only in their ids: a row of {@code find.sql}.
 *
 * @param outermost null if each is its own outermost holder
 * @param nouns folded words, with a space on either side of each; and so are {@code plurals} and {@code adjectives}
 * @param containers those that they are in, at any depth
 * @param aliasId the id that clients get for one that is renamed, which has a row of its own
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
        String asContainer,
        List<Long> containers,
        @Nullable Long aliasId) {

    static Lookalikes from(ResultSet row) throws SQLException {
        Array containers = row.getArray("enclosed_in");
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
                Objects.requireNonNullElse(row.getString("as_container"), "in"),
                containers == null ? List.of() : List.of((Long[]) containers.getArray()),
                null);
    }

    /** Without those that are hidden, and with other words for those that are renamed. */
    Stream<Lookalikes> perceivedAs(Map<Long, Appearance> appearances) {
        List<Lookalikes> groups = new ArrayList<>();
        List<Long> plain = new ArrayList<>();
        for (Long id : ids) {
            Appearance appearance = appearances.get(id);
            Appearance.Alias alias = appearance == null ? null : appearance.alias();
            if (appearance == null) {
                plain.add(id);
            } else if (!appearance.isHidden() && alias != null) {
                groups.add(with(
                        List.of(id), alias.name(), alias.nouns(), alias.plurals(), alias.adjectives(), alias.id()));
            }
        }
        groups.add(with(plain, name, nouns, plurals, adjectives, null));
        return groups.stream();
    }

    private Lookalikes with(
            List<Long> some, EntityName called, String singular, String plural, String qualities, @Nullable Long id) {
        return new Lookalikes(
                some,
                called,
                holder,
                outermost,
                isLoose,
                isReachable,
                listOrder,
                singular,
                plural,
                qualities,
                asContainer,
                containers,
                id);
    }

    /** Those that a mention fits: the ones among its ids, if it has any, or else all or none by its words. */
    Stream<Candidate> fitting(Set<Long> known, boolean isFromClient, Collection<String> typed) {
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
                .filter(id -> known.isEmpty() || known.contains(isFromClient && aliasId != null ? aliasId : id))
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
