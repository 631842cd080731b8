package rowan.database;

import java.sql.SQLException;
import java.util.Optional;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;
import rowan.protocol.text.Controls;

/** Readable messages for PostgreSQL's errors. */
public final class SqlErrors {
    private static final int MAX_LENGTH = 4_000;

    private SqlErrors() {}

    /** The message, then the detail and the hint on lines of their own. */
    public static String describe(SQLException failure) {
        return fields(failure).map(SqlErrors::describe).orElse(String.valueOf(failure.getMessage()));
    }

    public static String describe(ServerErrorMessage error) {
        return shown(String.valueOf(error.getMessage()))
                + (error.getDetail() == null ? "" : "\n  Detail: " + shown(error.getDetail()))
                + (error.getHint() == null ? "" : "\n  Hint: " + shown(error.getHint()));
    }

    /** Cleans and shortens: an error can quote a player's text, or the rest of a file after an unclosed quote. */
    private static String shown(String text) {
        String clean = Controls.clean(text);
        int quote = clean.startsWith("unterminated ") ? clean.indexOf('\n') : -1;
        int end = Math.min(quote < 0 ? clean.length() : quote, MAX_LENGTH);
        return end < clean.length() ? clean.substring(0, end) + "…" : clean;
    }

    /** Empty when the error came from the driver and not from the server. */
    public static Optional<ServerErrorMessage> fields(SQLException failure) {
        return failure instanceof PSQLException e ? Optional.ofNullable(e.getServerErrorMessage()) : Optional.empty();
    }
}
