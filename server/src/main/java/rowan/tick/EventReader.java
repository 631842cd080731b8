package rowan.tick;

import java.sql.Array;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rowan.nouns.Queries;
import rowan.rules.ColumnValues;
import rowan.rules.Event;

/** Reads the rows of one statement as events. */
final class EventReader implements Queries.RowReader {
    private static final String KIND = "kind";

    private final List<Event> events = new ArrayList<>();
    private String[] names = {};
    /** For each column, the index of its name in {@code names}, or -1 for the kind. A name may be used twice. */
    private int[] indexes = {};

    private String lastKind = "";

    @Override
    public void read(ResultSet row) throws SQLException {
        if (events.isEmpty()) {
            readColumnNames(row.getMetaData());
        }
        Object kind = null;
        @Nullable Object[] values = new Object[names.length];
        for (int i = 0; i < indexes.length; i++) {
            Object value = row.getObject(i + 1);
            if (value == null) {
                continue;
            }
            if (indexes[i] < 0) {
                kind = value;
            } else {
                values[indexes[i]] = value instanceof Array array ? list(array.getArray()) : value;
            }
        }
        if (!(kind instanceof String text)) {
            throw new SQLException("a row has no text in the column \"kind\"");
        }
        // Rows of a kind share one string, so that its hash code is worked out once.
        lastKind = text.equals(lastKind) ? lastKind : text;
        events.add(new Event(lastKind, new ColumnValues(names, values)));
    }

    List<Event> events() {
        return events;
    }

    private void readColumnNames(ResultSetMetaData metadata) throws SQLException {
        List<String> distinct = new ArrayList<>();
        indexes = new int[metadata.getColumnCount()];
        for (int i = 0; i < indexes.length; i++) {
            String name = metadata.getColumnLabel(i + 1);
            if (!name.equals(KIND) && !distinct.contains(name)) {
                distinct.add(name);
            }
            indexes[i] = distinct.indexOf(name);
        }
        names = distinct.toArray(String[]::new);
    }

    private static Object list(Object array) {
        if (array instanceof Long[] ids) {
            return new Event.Entities(
                    Arrays.stream(ids).filter(Objects::nonNull).toList());
        }
        return Arrays.stream((Object[]) array).filter(Objects::nonNull).toList();
    }
}
