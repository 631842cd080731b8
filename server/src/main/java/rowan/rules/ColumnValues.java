package rowan.rules;

import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An unmodifiable map of a row's columns that are not null. The rows of a statement share one array of names, so each
 * costs only an array of values. A tick may hold thousands, and a hash table for each is several times slower.
 */
public final class ColumnValues extends AbstractMap<String, Object> {
    private final String[] names;
    private final @Nullable Object[] values;

    /** Keeps both arrays, which must not change afterwards. The names must be distinct. */
    public ColumnValues(String[] names, @Nullable Object[] values) {
        this.names = names;
        this.values = values;
    }

    static ColumnValues of(Map<String, Object> map) {
        if (map instanceof ColumnValues columns) {
            return columns;
        }
        String[] names = map.keySet().toArray(String[]::new);
        @Nullable Object[] values = new Object[names.length];
        Arrays.setAll(values, i -> map.get(names[i]));
        return new ColumnValues(names, values);
    }

    ColumnValues with(String name, Object value) {
        int index = indexOf(name);
        if (index >= 0 && value.equals(values[index])) {
            return this;
        }
        String[] newNames = names;
        if (index < 0) {
            index = names.length;
            newNames = Arrays.copyOf(names, index + 1);
            newNames[index] = name;
        }
        @Nullable Object[] newValues = Arrays.copyOf(values, newNames.length);
        newValues[index] = value;
        return new ColumnValues(newNames, newValues);
    }

    ColumnValues withAll(ColumnValues others) {
        ColumnValues merged = this;
        for (int i = 0; i < others.names.length; i++) {
            Object value = others.values[i];
            if (value != null) {
                merged = merged.with(others.names[i], value);
            }
        }
        return merged;
    }

    @Override
    public @Nullable Object get(@Nullable Object name) {
        int index = indexOf(name);
        return index < 0 ? null : values[index];
    }

    @Override
    public boolean containsKey(@Nullable Object name) {
        return get(name) != null;
    }

    @Override
    public void forEach(BiConsumer<? super String, ? super Object> action) {
        for (int i = 0; i < names.length; i++) {
            Object value = values[i];
            if (value != null) {
                action.accept(names[i], value);
            }
        }
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        Map<String, Object> copy = new LinkedHashMap<>();
        forEach(copy::put);
        return Collections.unmodifiableMap(copy).entrySet();
    }

    private int indexOf(@Nullable Object name) {
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals(name)) {
                return i;
            }
        }
        return -1;
    }
}
