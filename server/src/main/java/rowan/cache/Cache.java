package rowan.cache;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rowan.rules.Event;

/** The results of one query, by key. */
public final class Cache<K, V> {
    private final DependencyIndex index;
    private final Watches watches;
    private final Consumer<K> onDrop;
    private final Map<K, Result<V>> results = new HashMap<>();

    /** A value, and the entry through which others can depend on it. */
    public record Result<V>(V value, Entry entry) {}

    Cache(DependencyIndex index, Watches watches, Consumer<K> onDrop) {
        this.index = index;
        this.watches = watches;
        this.onDrop = onDrop;
    }

    public Watches watches() {
        return watches;
    }

    public boolean isEmpty() {
        return results.isEmpty();
    }

    public @Nullable Result<V> get(K key) {
        return watches.isDeterministic() ? results.get(key) : null;
    }

    /**
     * Keeps a value, unless the key has one. In that case its entry comes to depend on {@code uses} too.
     *
     * @param rows the rows that the query was given and returned, whose columns hold the entities to watch
     */
    public Result<V> put(K key, V value, Collection<Event> rows, Collection<Entry> uses) {
        Result<V> known = results.get(key);
        if (known != null) {
            index.addUses(known.entry(), uses);
            return new Result<>(value, known.entry());
        }
        Result<V> result = new Result<>(value, index.add(watches, rows, uses, () -> {
            results.remove(key);
            onDrop.accept(key);
        }));
        results.put(key, result);
        return result;
    }

    /** An entry for a row that the values of several keys share. It lasts only while one of them uses it. */
    public Entry share(Event row, Collection<Entry> uses) {
        return index.add(watches, List.of(row), uses, null);
    }

    public void remove(K key) {
        Result<V> result = results.get(key);
        if (result != null) {
            index.drop(result.entry());
        }
    }

    void clear() {
        List.copyOf(results.keySet()).forEach(this::remove);
    }

    /** Whether the change may concern every entry, since it does not say which entities it concerns, or all do. */
    boolean isWhollyChangedBy(Change change) {
        if (watches.wholeTables().contains(change.table())) {
            return true;
        }
        for (Set<Watches.Field> fields : watches.byColumn().values()) {
            for (Watches.Field field : fields) {
                if (field.table() == change.table() && !change.entities().containsKey(field.name())) {
                    return true;
                }
            }
        }
        return false;
    }
}
