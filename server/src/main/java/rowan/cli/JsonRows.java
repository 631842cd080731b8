package rowan.cli;

import java.io.PrintWriter;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import tools.jackson.core.io.JsonStringEncoder;

/** Rows as a JSON array of objects, on one line. Numbers, booleans, arrays and JSON keep their type. */
final class JsonRows {
    /** NaN and the infinities are not numbers to JSON, and are printed as text. */
    private static final Pattern FINITE = Pattern.compile("-?\\d.*");

    private JsonRows() {}

    static void print(ResultSet rows, PrintWriter out) throws SQLException {
        List<String> names = distinctNames(rows.getMetaData());
        out.print('[');
        for (String separator = ""; rows.next(); separator = ",") {
            StringJoiner object = new StringJoiner(",", separator + "{", "}");
            for (int i = 0; i < names.size(); i++) {
                object.add(quoted(names.get(i)) + ":" + value(rows, i + 1));
            }
            out.print(object);
        }
        out.println(']');
    }

    /** A second column named id becomes id_2, or a reader would keep only one of them. */
    private static List<String> distinctNames(ResultSetMetaData columns) throws SQLException {
        List<String> names = new ArrayList<>();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            String label = columns.getColumnLabel(column);
            String name = label;
            for (int copy = 2; names.contains(name); copy++) {
                name = label + "_" + copy;
            }
            names.add(name);
        }
        return names;
    }

    private static String value(ResultSet row, int column) throws SQLException {
        String text = row.getString(column);
        if (text == null) {
            return "null";
        }
        ResultSetMetaData columns = row.getMetaData();
        if (columns.getColumnType(column) == Types.ARRAY) {
            return elements(row.getArray(column));
        }
        return switch (columns.getColumnTypeName(column)) {
            case "bool" -> String.valueOf(row.getBoolean(column));
            // Valid JSON has line breaks only between its tokens.
            case "json", "jsonb" -> text.replace('\n', ' ').replace('\r', ' ');
            case "int2", "int4", "int8", "smallserial", "serial", "bigserial", "oid", "numeric", "float4", "float8" ->
                FINITE.matcher(text).matches() ? text : quoted(text);
            default -> quoted(text);
        };
    }

    private static String elements(Array array) throws SQLException {
        StringJoiner elements = new StringJoiner(",", "[", "]");
        try (ResultSet indexed = array.getResultSet()) {
            while (indexed.next()) {
                elements.add(value(indexed, 2));
            }
        }
        return elements.toString();
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        return quoted.append('"').toString();
    }
}
