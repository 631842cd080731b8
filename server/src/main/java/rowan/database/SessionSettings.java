package rowan.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;

/**
 * Gives every connection the settings that Rowan's SQL is written for, whatever the server, database or role has as
 * defaults. They are set after connecting, since a pooler may refuse them in the startup packet.
 */
public final class SessionSettings {
    /** The connection property that holds {@code PGTZ}. */
    static final String TIME_ZONE = "timezone";

    /** {@code default_transaction_read_only} is left alone: it is how an administrator stops all writing. */
    private static final String CHANGED = """
            FROM pg_catalog.pg_settings WHERE setting <> boot_val AND name IN (
                'statement_timeout', 'lock_timeout', 'transaction_timeout', 'idle_session_timeout',
                'idle_in_transaction_session_timeout', 'default_transaction_isolation', 'session_replication_role',
                'exit_on_error', 'client_min_messages', 'standard_conforming_strings', 'backslash_quote',
                'array_nulls', 'transform_null_equals', 'quote_all_identifiers', 'check_function_bodies',
                'row_security', 'IntervalStyle', 'extra_float_digits', 'bytea_output', 'gin_fuzzy_search_limit',
                'enable_indexscan', 'enable_nestloop')""";

    /** The rest of the search path stays, for the operator's own SQL. PL/pgSQL's settings are listed only once loaded. */
    private static final String APPLY = "SELECT pg_catalog.set_config(name, boot_val, false) " + CHANGED + """
            ;
            SELECT pg_catalog.set_config('search_path', 'public' || coalesce(', ' || nullif(path, ''), ''), false)
            FROM pg_catalog.current_setting('search_path') AS path WHERE path !~ '^public(,|$)';
            SELECT pg_catalog.set_config(name, usual, false)
            FROM (VALUES ('plpgsql.variable_conflict', 'error'), ('plpgsql.extra_errors', 'none')) AS own (name, usual)
            WHERE pg_catalog.current_setting(name, true) <> usual""";

    private SessionSettings() {}

    /** Also for after {@code RESET ALL}, which brings the role's defaults back. */
    public static void apply(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            // First and alone, as a short timeout could cancel the rest.
            statement.execute("SET statement_timeout = 0");
            statement.execute(APPLY);
        }
    }

    static void applyToNew(Connection connection, Properties properties) throws SQLException {
        if (properties.containsKey("options")) {
            refuseOverruledOptions(connection);
        }
        apply(connection);
        if (properties.containsKey(TIME_ZONE)) {
            try (PreparedStatement zone = connection.prepareStatement("SELECT set_config('TimeZone', ?, false)")) {
                zone.setString(1, properties.getProperty(TIME_ZONE));
                zone.execute();
            }
        }
    }

    private static void refuseOverruledOptions(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT name " + CHANGED + " AND source = 'client'")) {
            if (row.next()) {
                throw new SQLException(
                        "Rowan sets " + row.getString(1) + " itself. Remove it from options or PGOPTIONS.", "22023");
            }
        }
    }
}
