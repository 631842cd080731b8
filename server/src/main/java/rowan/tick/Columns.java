package rowan.tick;

import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import rowan.rules.Event;

/** Rows as parameters: one array for each column. A column of nulls is sent empty, since {@code unnest} pads it. */
final class Columns {
    private static final Set<String> OF_BATCH =
            Set.of(Event.ACTOR, Event.OBJECT, Event.TARGET, Event.AMOUNT, Event.TEXT, Event.DETAIL);

    private Columns() {}

    static boolean isOfBatch(String column) {
        return OF_BATCH.contains(column);
    }

    /** The columns of {@code batch}, in its order. */
    static List<Object> of(List<Event> rows) {
        return List.of(
                kinds(rows),
                numbers(rows, Event.ACTOR),
                numbers(rows, Event.OBJECT),
                numbers(rows, Event.TARGET),
                numbers(rows, Event.AMOUNT),
                texts(rows, Event.TEXT),
                texts(rows, Event.DETAIL));
    }

    static String[] kinds(List<Event> rows) {
        String[] kinds = new String[rows.size()];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = rows.get(i).kind();
        }
        return kinds;
    }

    static Object[] numbers(List<Event> rows, String column) {
        return column(rows.size(), Long[]::new, i -> rows.get(i).entity(column));
    }

    static Object[] texts(List<Event> rows, String column) {
        return column(rows.size(), String[]::new, i -> rows.get(i).text(column));
    }

    private static Object[] column(int size, IntFunction<Object[]> newArray, IntFunction<@Nullable Object> valueAt) {
        Object[] values = newArray.apply(0);
        for (int i = 0; i < size; i++) {
            Object value = valueAt.apply(i);
            if (value != null) {
                values = values.length == 0 ? newArray.apply(size) : values;
                values[i] = value;
            }
        }
        return values;
    }
}
