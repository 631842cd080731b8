package rowan.cache;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rowan.rules.Event;

/** Finds and drops the cache entries that a change makes stale, without looking at the others. */
public final class DependencyIndex {
    /**
     * Beyond this total the oldest entries are dropped. An entry weighs 1, and 1 more for each entity or entry that it
     * depends on and for each 100 characters. A unit takes up to about 200 bytes.
     */
    public static final int MAX_WEIGHT = 600_000;

    private static final int CHARACTERS_IN_A_UNIT = 100;

    private final int maxWeight;
    private final Map<Long, Set<Entry.Link>> linksByEntity = new HashMap<>();
    private final Map<Long, Set<Cache<?, ?>>> cachesByTable = new HashMap<>();
    private final Set<Entry> oldestFirst = new LinkedHashSet<>();
    private final List<Entry> uncommitted = new ArrayList<>();
    private long weight;

    public DependencyIndex(int maxWeight) {
        this.maxWeight = maxWeight;
    }

    /** {@code onDrop} is told the key of each entry that is dropped. */
    public <K, V> Cache<K, V> newCache(Watches watches, Consumer<K> onDrop) {
        Cache<K, V> cache = new Cache<>(this, watches, onDrop);
        Set<Long> tables = new HashSet<>(watches.wholeTables());
        watches.byColumn().values().forEach(fields -> fields.forEach(field -> tables.add(field.table())));
        tables.forEach(table ->
                cachesByTable.computeIfAbsent(table, any -> new HashSet<>()).add(cache));
        return cache;
    }

    public void apply(Change change) {
        if (change.table() == Change.EVERYTHING.table()) {
            List.copyOf(oldestFirst).forEach(this::drop);
            return;
        }
        for (Cache<?, ?> cache : cachesByTable.getOrDefault(change.table(), Set.of())) {
            if (cache.isWhollyChangedBy(change)) {
                cache.clear();
            }
        }
        List<Entry> stale = new ArrayList<>();
        change.entities().forEach((name, entities) -> {
            Watches.Field field = new Watches.Field(change.table(), name);
            // Many links share one set of fields.
            IdentityHashMap<Set<Watches.Field>, Boolean> matches = new IdentityHashMap<>();
            for (Long entity : entities) {
                for (Entry.Link link : linksByEntity.getOrDefault(entity, Set.of())) {
                    if (matches.computeIfAbsent(link.fields, fields -> fields.contains(field))) {
                        stale.add(link.entry);
                    }
                }
                stale.forEach(this::drop);
                stale.clear();
            }
        });
    }

    /** The entries added so far were read from committed rows. */
    public void commit() {
        uncommitted.clear();
        while (weight > maxWeight) {
            drop(oldestFirst.iterator().next());
        }
    }

    /** Drops the entries added since the last commit, as they may show changes that have been rolled back. */
    public void rollBack() {
        uncommitted.forEach(this::drop);
        uncommitted.clear();
    }

    public long weight() {
        return weight;
    }

    /** Returns an entry that depends on the entities in these rows, and on other entries. */
    Entry add(Watches watches, Collection<Event> rows, Collection<Entry> uses, @Nullable Runnable onDrop) {
        Entry entry = new Entry(onDrop);
        for (Event row : rows) {
            watches.byColumn()
                    .forEach((column, fields) -> link(entry, row.values().get(column), fields));
            for (Object value : row.values().values()) {
                entry.weight += value instanceof String text ? text.length() / CHARACTERS_IN_A_UNIT : 0;
            }
        }
        entry.weight += entry.links.size();
        weight += entry.weight;
        addUses(entry, uses);
        oldestFirst.add(entry);
        uncommitted.add(entry);
        return entry;
    }

    void addUses(Entry entry, Collection<Entry> uses) {
        for (Entry used : uses) {
            if (used.usedBy.add(entry)) {
                entry.uses.add(used);
                entry.weight++;
                weight++;
            }
        }
    }

    void drop(Entry entry) {
        if (entry.isDropped) {
            return;
        }
        entry.isDropped = true;
        weight -= entry.weight;
        oldestFirst.remove(entry);
        for (Entry.Link link : entry.links) {
            linksByEntity.computeIfPresent(
                    link.entity, (entity, links) -> links.remove(link) && links.isEmpty() ? null : links);
        }
        for (Entry used : entry.uses) {
            used.usedBy.remove(entry);
            if (used.onDrop == null && used.usedBy.isEmpty()) {
                drop(used);
            }
        }
        if (!entry.usedBy.isEmpty()) {
            List.copyOf(entry.usedBy).forEach(this::drop);
        }
        if (entry.onDrop != null) {
            entry.onDrop.run();
        }
    }

    private void link(Entry entry, @Nullable Object value, Set<Watches.Field> fields) {
        if (value instanceof Event.Entities entities) {
            entities.ids().forEach(id -> link(entry, id, fields));
        } else if (value instanceof Number id) {
            Entry.Link link = new Entry.Link(entry, id.longValue(), fields);
            entry.links.add(link);
            linksByEntity.computeIfAbsent(link.entity, any -> new HashSet<>(4)).add(link);
        }
    }
}
