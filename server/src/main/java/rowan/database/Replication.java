package rowan.database;

import java.sql.SQLException;
import java.sql.SQLWarning;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLWarning;
import org.postgresql.util.ServerErrorMessage;

/** A commit that is cancelled while it waits for a synchronous replica reports success, with only a warning. */
public final class Replication {
    /** The SQL state of a commit that the primary has, and a failover could still lose. */
    public static final String UNCONFIRMED = "RW010";

    private Replication() {}

    /** Throws if a commit's warnings show that the replica did not confirm it. */
    public static void requireConfirmed(@Nullable SQLWarning warnings) throws SQLException {
        for (SQLWarning warning = warnings; warning != null; warning = warning.getNextWarning()) {
            ServerErrorMessage fields = warning instanceof PSQLWarning sent ? sent.getServerErrorMessage() : null;
            // Match the routine, as the message may be in any language.
            if (fields != null && "SyncRepWaitForLSN".equals(fields.getRoutine())) {
                throw new SQLException("the synchronous replica has not confirmed a commit", UNCONFIRMED);
            }
        }
    }
}
