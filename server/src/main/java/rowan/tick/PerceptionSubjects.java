package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rowan.cache.Cache;
import rowan.cache.Change;
import rowan.cache.Entry;
import rowan.cache.Watches;
import rowan.rules.Event;

/**
 * Knows which entities may be hidden or renamed: the rows of {@code engine.perception_subjects}. It keeps the id of each
 * that is or has been there, so that ruling out any other entity takes no statement.
 */
final class PerceptionSubjects {
    private static final String ALL = "SELECT entity_id FROM engine.perception_subjects";
    private static final String SOME = "SELECT entity_id, component FROM engine.perception_subjects"
            + " WHERE entity_id = ANY (?::bigint[]) ORDER BY component";

    /** With more subjects than this, their ids are not kept, and each entity is looked up. */
    private static final int MAX_IDS = 100_000;

    private final WorldConnection world;
    private final Cache<Long, List<String>> components;
    private final Set<Long> tables = new HashSet<>();
    private final Set<Long> possible = new HashSet<>();

    private boolean isListed;
    private boolean hasTooMany;
    private boolean needsListing = true;

    PerceptionSubjects(WorldConnection world, Cache<Long, List<String>> components) {
        this.world = world;
        this.components = components;
        for (Set<Watches.Field> fields : components.watches().byColumn().values()) {
            fields.forEach(field -> tables.add(field.table()));
        }
    }

    void apply(Change change) {
        if (tables.contains(change.table()) || change.table() == Change.EVERYTHING.table()) {
            List<Long> changed = change.entities().get("entity_id");
            if (changed == null || possible.size() > 2 * MAX_IDS) {
                isListed = false;
                needsListing = !hasTooMany;
            } else {
                possible.addAll(changed);
            }
        }
    }

    /**
     * Call it before a tick's first write. A list read after one could lack a row that a rollback then brings back.
     */
    void listIfNeeded() throws SQLException {
        if (needsListing && components.watches().isDeterministic()) {
            possible.clear();
            world.queriesFor(true)
                    .forEachRow(ALL + " LIMIT " + (MAX_IDS + 1), List.of(), row -> possible.add(row.getLong(1)));
            hasTooMany = possible.size() > MAX_IDS;
            isListed = !hasTooMany;
            needsListing = false;
        }
    }

    boolean mayInclude(Long entity) {
        return !isListed || possible.contains(entity);
    }

    /** For those of these entities that are subjects, the components that make them so. */
    Map<Long, List<String>> among(Collection<Long> entities) throws SQLException {
        Map<Long, List<String>> found = new HashMap<>();
        Set<Long> unknown = new HashSet<>();
        for (Long entity : entities) {
            if (mayInclude(entity)) {
                Cache.Result<List<String>> known = components.get(entity);
                if (known == null) {
                    unknown.add(entity);
                } else if (!known.value().isEmpty()) {
                    found.put(entity, known.value());
                }
            }
        }
        if (!unknown.isEmpty()) {
            world.queriesFor(true)
                    .forEachRow(
                            SOME,
                            List.of((Object) unknown.toArray(Long[]::new)),
                            row -> found.computeIfAbsent(row.getLong(1), any -> new ArrayList<>())
                                    .add(row.getString(2)));
            unknown.forEach(entity -> keep(entity, found.getOrDefault(entity, List.of())));
        }
        return found;
    }

    /** An entry that is dropped when the entity gains or loses such a component. Call {@link #among} first. */
    Entry entryFor(Long entity) {
        Cache.Result<List<String>> known = components.get(entity);
        return known == null ? keep(entity, List.of()) : known.entry();
    }

    private Entry keep(Long entity, List<String> names) {
        return components
                .put(entity, names, List.of(new Event("", Map.of(Event.OBJECT, entity))), List.of())
                .entry();
    }
}
