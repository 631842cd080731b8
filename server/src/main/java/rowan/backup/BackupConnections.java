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
    /** Values are written the same way by every server, and long work is not cut short by its defaults. */
    private static final String SETTINGS = """
            SET search_path = public; SET TimeZone = 'UTC'; SET DateStyle = 'ISO, YMD'; SET IntervalStyle = postgres;
            SET extra_float_digits = 3; SET bytea_output = hex; SET lc_monetary = 'C'; SET xmloption = content;
            SET row_security = off; SET jit = off; SET statement_timeout = 0; SET lock_timeout = 0;
            SET idle_in_transaction_session_timeout = '10min';
            SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'transaction_timeout';
            -- Lets go of the locks soon after a kill. Not every platform can.
            DO $$ BEGIN SET client_connection_check_interval = '500ms'; EXCEPTION WHEN OTHERS THEN END $$""";
    /** The connection, a deadlock, resources, a lock, a shutdown, the disk, PostgreSQL itself. */
    private static final Set<String> NOT_THE_STATEMENTS_FAULT = Set.of("08", "40", "53", "55P03", "57", "58", "XX");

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
            settle(connection);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    static void settle(Connection connection) throws SQLException {
        Sql.execute(connection, SETTINGS);
    }

    /** Undoes a step that fails by its own fault, and returns why it did. The transaction goes on. */
    static Optional<SQLException> attempt(Connection connection, Step step) throws SQLException {
        Savepoint before = connection.setSavepoint();
        Optional<SQLException> failure = Optional.empty();
        try {
            step.run();
        } catch (SQLException e) {
            String state = e.getSQLState();
            if (state == null || NOT_THE_STATEMENTS_FAULT.stream().anyMatch(state::startsWith)) {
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

    /** A line to add to a message, or nothing. */
    static String nextStep(SQLException failure) {
        return switch (String.valueOf(failure.getSQLState())) {
            case "42501" -> "\nConnect as the owner of the database and of its tables.";
            case "53100" -> "\nMake room on the database's disk, and try again.";
            case "55P03", "40P01" -> "\nAnother session has a table locked. End its transaction, and try again.";
            default -> "";
        };
    }
}
