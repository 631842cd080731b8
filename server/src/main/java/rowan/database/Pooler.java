package rowan.database;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import org.postgresql.PGConnection;

/** Detects a connection pooler in transaction mode, without changing any session's state. */
final class Pooler {
    /** A busy pool may give a client the same session again by chance. */
    private static final int ROUNDS = 5;

    private Pooler() {}

    static boolean sharesSessions(DatabaseAddress address, Properties properties) throws SQLException {
        try (Connection first = address.connectUnprepared(properties)) {
            int session = backendPid(first);
            // Any pooler reports a made-up process id, so a match means a direct connection.
            if (session == first.unwrap(PGConnection.class).getBackendPID()) {
                return false;
            }
            try (Connection second = address.connectUnprepared(properties);
                    Statement statement = second.createStatement()) {
                for (int round = 0; round < ROUNDS; round++) {
                    statement.execute("BEGIN");
                    boolean isShared = backendPid(second) == session || backendPid(first) != session;
                    statement.execute("ROLLBACK");
                    if (isShared) {
                        return true;
                    }
                }
                return false;
            }
        }
    }

    private static int backendPid(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT pg_catalog.pg_backend_pid()")) {
            row.next();
            return row.getInt(1);
        }
    }
}
