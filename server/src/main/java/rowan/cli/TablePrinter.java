package rowan.cli;

import java.io.PrintWriter;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import rowan.protocol.text.Cells;
import rowan.protocol.text.Controls;

/** Rows as a table, aligned by display cells, and without control characters. */
final class TablePrinter {
    /** A longer value overruns its column, so that it does not widen every other row. */
    private static final int MAX_COLUMN_WIDTH = 120;

    private final List<String[]> lines = new ArrayList<>();
    private final int[] widths;
    private final boolean[] numeric;

    private TablePrinter(ResultSetMetaData columns) throws SQLException {
        widths = new int[columns.getColumnCount()];
        numeric = new boolean[widths.length];
        String[] header = new String[widths.length];
        for (int i = 0; i < widths.length; i++) {
            header[i] = measured(i, columns.getColumnLabel(i + 1));
            numeric[i] = switch (columns.getColumnType(i + 1)) {
                case Types.SMALLINT, Types.INTEGER, Types.BIGINT, Types.NUMERIC, Types.REAL, Types.DOUBLE -> true;
                default -> false;
            };
        }
        lines.add(header);
    }

    static void print(ResultSet rows, PrintWriter out) throws SQLException {
        TablePrinter table = new TablePrinter(rows.getMetaData());
        while (rows.next()) {
            table.add(rows);
        }
        table.printTo(out);
    }

    private void add(ResultSet row) throws SQLException {
        String[] cells = new String[widths.length];
        for (int i = 0; i < cells.length; i++) {
            String value = row.getString(i + 1);
            cells[i] = measured(i, value == null ? "(null)" : value);
        }
        lines.add(cells);
    }

    private String measured(int column, String value) {
        String cell = Controls.clean(value).replace("\n", "\\n");
        widths[column] = Math.max(widths[column], Math.min(Cells.width(cell), MAX_COLUMN_WIDTH));
        return cell;
    }

    private void printTo(PrintWriter out) {
        StringJoiner rule = new StringJoiner("-+-");
        for (int width : widths) {
            rule.add("-".repeat(width));
        }
        out.println(aligned(lines.get(0)));
        out.println(rule);
        lines.stream().skip(1).map(this::aligned).forEach(out::println);
        out.println(lines.size() == 2 ? "(1 row)" : "(" + (lines.size() - 1) + " rows)");
    }

    private String aligned(String[] cells) {
        StringJoiner line = new StringJoiner(" | ");
        for (int i = 0; i < cells.length; i++) {
            String padding = " ".repeat(Math.max(0, widths[i] - Cells.width(cells[i])));
            line.add(numeric[i] ? padding + cells[i] : cells[i] + padding);
        }
        return line.toString().stripTrailing();
    }
}
