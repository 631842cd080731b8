package rowan.database;

import java.sql.SQLException;
import java.util.Optional;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** PostgreSQL's errors in words for a person. */
public final class SqlErrors {
    private SqlErrors() {}

    /** The message, then the detail and the hint on lines of their own. */
    public static String describe(SQLException failure) {
        return fields(failure).map(SqlErrors::describe).orElse(String.valueOf(failure.getMessage()));
    }

    public static String describe(ServerErrorMessage error) {
        return error.getMessage()
                + (error.getDetail() == null ? "" : "\n  Detail: " + error.getDetail())
                + (error.getHint() == null ? "" : "\n  Hint: " + error.getHint());
    }

    /** Empty when the error came from the driver and not from the server. */
    public static Optional<ServerErrorMessage> fields(SQLException failure) {
        return failure instanceof PSQLException e ? Optional.ofNullable(e.getServerErrorMessage()) : Optional.empty();
    }
}
