package rowan.cli;

import java.io.PrintWriter;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Rows as PostgreSQL's own CSV: a NULL is nothing, and an empty text is a pair of quotes. */
final class CsvRows {
    private CsvRows() {}

    static void print(ResultSet rows, PrintWriter out) throws SQLException {
        ResultSetMetaData columns = rows.getMetaData();
        StringJoiner header = new StringJoiner(",", "", "\n");
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            header.add(field(columns.getColumnLabel(column)));
        }
        out.print(header);
        while (rows.next()) {
            StringJoiner line = new StringJoiner(",", "", "\n");
            for (int column = 1; column <= columns.getColumnCount(); column++) {
                line.add(field(rows.getString(column)));
            }
            out.print(line);
        }
    }

    private static String field(@Nullable String value) {
        if (value == null) {
            return "";
        }
        boolean plain = !value.isEmpty() && value.chars().noneMatch(c -> ",\"\r\n".indexOf(c) >= 0);
        return plain ? value : '"' + value.replace("\"", "\"\"") + '"';
    }
}
