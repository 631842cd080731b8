package rowan.backup;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import rowan.content.Sql;
import rowan.database.DatabaseAddress;

/** The connections of this package, and what their errors mean. */
final class BackupConnections {
    /** Fixes how values are formatted, and lifts the server's default timeouts, which would cut long work short. */
    private static final String SETTINGS = """
            SET search_path = public; SET TimeZone = 'UTC'; SET DateStyle = 'ISO, YMD'; SET IntervalStyle = postgres;
            SET extra_float_digits = 3; SET bytea_output = hex; SET lc_monetary = 'C'; SET xmloption = content;
            SET row_security = off; SET jit = off; SET statement_timeout = 0; SET lock_timeout = 0;
            SET idle_in_transaction_session_timeout = '10min';
            SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'transaction_timeout';
            -- Lets go of the locks soon after a kill. Not every platform can.
            DO $$ BEGIN SET client_connection_check_interval = '500ms'; EXCEPTION WHEN OTHERS THEN END $$""";
    /** SQL states of: a lost connection, a deadlock, resources, a lock, a shutdown, I/O, an internal error. */
    private static final Set<String> SERVER_FAULTS = Set.of("08", "40", "53", "55P03", "57", "58", "XX");

    interface Step {
        void run() throws SQLException;
    }

    private BackupConnections() {}

    static Connection open(DatabaseAddress address, String purpose) throws SQLException {
        Properties properties = new Properties();
        properties.setProperty("ApplicationName", purpose);
        // Sends a file's statements as written.
        properties.setProperty("preferQueryMode", "extendedForPrepared");
        Connection connection = address.connect(properties);
        try {
            applySettings(connection);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    static void applySettings(Connection connection) throws SQLException {
        Sql.execute(connection, SETTINGS);
    }

    /** Runs a step in a savepoint. If the statement itself is at fault, rolls it back and returns the error. */
    static Optional<SQLException> attempt(Connection connection, Step step) throws SQLException {
        Savepoint before = connection.setSavepoint();
        Optional<SQLException> failure = Optional.empty();
        try {
            step.run();
        } catch (SQLException e) {
            String state = e.getSQLState();
            if (state == null || SERVER_FAULTS.stream().anyMatch(state::startsWith)) {
                throw e;
            }
            connection.rollback(before);
            failure = Optional.of(e);
        }
        connection.releaseSavepoint(before);
        return failure;
    }

    static Optional<SQLException> attempt(Connection connection, String sql) throws SQLException {
        return attempt(connection, () -> Sql.execute(connection, sql));
    }

    /** Advice to append to an error message, or an empty string. */
    static String nextStep(SQLException failure) {
        return switch (String.valueOf(failure.getSQLState())) {
            case "42501" -> "\nConnect as the owner of the database and of its tables.";
            case "53100" -> "\nMake room on the database's disk, and try again.";
            case "55P03", "40P01" -> "\nAnother session has a table locked. End its transaction, and try again.";
            default -> "";
        };
    }
}
