package rowan.content;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Objects;

/**
 * A change or a warning.
 *
 * @param kind such as {@code added} or {@code unreachable room}
 * @param subject usually a key
 * @param detail may be empty
 */
public record Finding(String kind, String subject, String detail) {
    static Finding read(ResultSet row) throws SQLException {
        return new Finding(row.getString(1), row.getString(2), Objects.requireNonNullElse(row.getString(3), ""));
    }

    /** Without its kind. */
    public String text() {
        return detail.isEmpty() ? subject : subject + " (" + detail + ")";
    }

    @Override
    public String toString() {
        return kind + ": " + text();
    }
}
