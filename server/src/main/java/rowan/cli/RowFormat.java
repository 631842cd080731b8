package rowan.cli;

import java.io.PrintWriter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;

/** The ways that {@code rowan sql} prints rows. */
enum RowFormat {
    TABLE,
    CSV,
    JSON;

    void print(ResultSet rows, PrintWriter out) throws SQLException {
        switch (this) {
            case TABLE -> TablePrinter.print(rows, out);
            case CSV -> CsvRows.print(rows, out);
            case JSON -> JsonRows.print(rows, out);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
