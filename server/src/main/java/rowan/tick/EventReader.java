package rowan.tick;

import java.sql.Array;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import rowan.nouns.Queries;
import rowan.rules.Event;

/** Reads the rows of one statement as events. */
final class EventReader implements Queries.RowReader {
    private static final String KIND = "kind";

    private final List<Event> events = new ArrayList<>();
    private final List<String> columns = new ArrayList<>();

    @Override
    public void read(ResultSet row) throws SQLException {
        if (events.isEmpty()) {
            readColumnNames(row.getMetaData());
        }
        Object kind = null;
        Map<String, Object> values = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            Object value = row.getObject(i + 1);
            if (value == null) {
                continue;
            }
            if (columns.get(i).equals(KIND)) {
                kind = value;
            } else {
                values.put(columns.get(i), value instanceof Array array ? list(array.getArray()) : value);
            }
        }
        if (!(kind instanceof String text)) {
            throw new SQLException("a row has no text in the column \"kind\"");
        }
        events.add(new Event(text, values));
    }

    List<Event> events() {
        return events;
    }

    private void readColumnNames(ResultSetMetaData metadata) throws SQLException {
        for (int i = 1; i <= metadata.getColumnCount(); i++) {
            columns.add(metadata.getColumnLabel(i));
        }
    }

    private static Object list(Object array) {
        if (array instanceof Long[] ids) {
            return new Event.Entities(
                    Arrays.stream(ids).filter(Objects::nonNull).toList());
        }
        return Arrays.stream((Object[]) array).filter(Objects::nonNull).toList();
    }
}
