package rowan.nouns;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import rowan.narration.Name;
import rowan.protocol.command.Mention;
import rowan.rules.Resources;
import rowan.rules.Slot;

/** What fits each mention in a batch, read in one statement, and what suits each verb, in one more for each verb. */
final class Sightings {
    /** As find.sql has it. */
    static final int MAX_PER_HOLDER = 500;

    private static final String FIND = Resources.read("rowan/nouns/find.sql");

    private final Map<Search, List<Candidate>> found = new HashMap<>();
    private final Map<String, Set<Long>> suited = new HashMap<>();

    private record Search(long actor, String phrase) {
        static Search of(long actor, Mention mention) {
            String ids = mention.ids().stream().map(id -> "#" + id + "#").collect(Collectors.joining());
            return new Search(actor, mention.fitsAnything() ? "*" : ids + String.join(" ", mention.words()));
        }
    }

    /** One mention of one command, with the slot that it stands in. */
    record Wanted(long actor, Slot slot, Mention mention) {}

    Sightings(Queries queries, List<Wanted> wanted) throws SQLException {
        if (!wanted.isEmpty()) {
            find(queries, wanted);
            weigh(queries, wanted);
        }
    }

    /** In the order in which the room and the inventory show them, which groups things of one name. */
    List<Candidate> fitting(long actor, Mention mention) {
        return found.getOrDefault(Search.of(actor, mention), List.of());
    }

    boolean suits(Slot slot, Candidate candidate) {
        return slot.prefer().isEmpty()
                || suited.getOrDefault(slot.prefer(), Set.of()).contains(candidate.id());
    }

    private void find(Queries queries, List<Wanted> wanted) throws SQLException {
        Map<Long, Set<String>> phrases = new LinkedHashMap<>();
        for (Wanted one : wanted) {
            phrases.computeIfAbsent(one.actor(), actor -> new LinkedHashSet<>())
                    .add(Search.of(one.actor(), one.mention()).phrase());
        }
        // The bar cannot be in a phrase, since folding removes punctuation.
        String[] joined =
                phrases.values().stream().map(each -> String.join("|", each)).toArray(String[]::new);
        queries.forEachRow(
                FIND,
                List.of(phrases.keySet().toArray(Long[]::new), joined),
                row -> found.computeIfAbsent(
                                new Search(row.getLong("actor"), row.getString("phrase")), search -> new ArrayList<>())
                        .add(candidate(row)));
        found.replaceAll((search, candidates) -> groupedByName(candidates));
    }

    private static Candidate candidate(ResultSet row) throws SQLException {
        return new Candidate(
                row.getLong("entity_id"),
                Name.from(row),
                List.of(row.getString("handles").trim().split(" +")),
                row.getLong("holder_id"),
                row.getLong("outermost_id"),
                row.getBoolean("is_loose"),
                row.getBoolean("is_reachable"),
                row.getInt("closeness"),
                row.getBoolean("named_in_plural"),
                Objects.requireNonNullElse(row.getString("as_container"), "in"));
    }

    private static List<Candidate> groupedByName(List<Candidate> candidates) {
        Map<List<Object>, List<Candidate>> groups = new LinkedHashMap<>();
        for (Candidate candidate : candidates) {
            groups.computeIfAbsent(List.of(candidate.holder(), candidate.name()), key -> new ArrayList<>())
                    .add(candidate);
        }
        return groups.values().stream().flatMap(List::stream).toList();
    }

    private static boolean mayBeTaken(Wanted one, List<Candidate> candidates) {
        return !one.slot().takeWith().isEmpty() && candidates.stream().anyMatch(thing -> thing.holder() != one.actor());
    }

    /** Asks what suits a verb only where there is a choice to make. */
    private void weigh(Queries queries, List<Wanted> wanted) throws SQLException {
        Map<String, Set<Long>> doubtful = new TreeMap<>();
        for (Wanted one : wanted) {
            List<Candidate> candidates = fitting(one.actor(), one.mention());
            if (!one.slot().prefer().isEmpty()
                    && (candidates.size() > 1
                            || one.slot().person()
                            || one.mention().fitsAnything()
                            || mayBeTaken(one, candidates))) {
                Set<Long> ids = doubtful.computeIfAbsent(one.slot().prefer(), prefer -> new HashSet<>());
                candidates.forEach(candidate -> ids.add(candidate.id()));
            }
        }
        for (Map.Entry<String, Set<Long>> each : doubtful.entrySet()) {
            Set<Long> suitable = suited.computeIfAbsent(each.getKey(), prefer -> new HashSet<>());
            queries.forEachRow(
                    "SELECT entity_id FROM (" + each.getKey() + ") AS suitable WHERE entity_id = ANY (?::bigint[])",
                    List.of((Object) each.getValue().toArray(Long[]::new)),
                    row -> suitable.add(row.getLong(1)));
        }
    }
}
