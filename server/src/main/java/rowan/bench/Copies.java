package rowan.bench;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Copies an entity with one statement for each table. Making thousands from their prefabs would take a minute. */
final class Copies {
    private static final String NEW_ENTITIES =
            "WITH made AS (INSERT INTO entities SELECT FROM generate_series(1, ?) RETURNING id) "
                    + "SELECT array_agg(id ORDER BY id) FROM made";
    private static final String INSERTS = """
            SELECT format('INSERT INTO %1$I (entity_id%2$s) SELECT copy%2$s FROM %1$I, unnest(?::bigint[]) AS copy '
                          'WHERE entity_id = ?', table_name, columns)
            FROM components,
            LATERAL (SELECT string_agg(', ' || quote_ident(attname), '') AS columns FROM pg_attribute
                     WHERE attrelid = quote_ident(table_name)::regclass AND attnum > 0 AND attname <> 'entity_id'
                           AND NOT attisdropped AND attgenerated = '') AS others
            WHERE name <> ALL (?::text[]) ORDER BY id""";

    private Copies() {}

    /** Returns the new ids. The caller adds the components that are left out. */
    static Long[] make(Connection database, long original, int count, String... leftOut) throws SQLException {
        Long[] ids;
        try (PreparedStatement insert = database.prepareStatement(NEW_ENTITIES)) {
            insert.setInt(1, count);
            try (ResultSet row = insert.executeQuery()) {
                row.next();
                ids = (Long[]) row.getArray(1).getArray();
            }
        }
        for (String sql : inserts(database, leftOut)) {
            run(database, sql, ids, original);
        }
        return ids;
    }

    static void run(Connection database, String sql, Object... parameters) throws SQLException {
        try (PreparedStatement statement = database.prepareStatement(sql)) {
            for (int at = 0; at < parameters.length; at++) {
                statement.setObject(at + 1, parameters[at]);
            }
            statement.execute();
        }
    }

    /** Runs a query that gives one id. */
    static long id(Connection database, String sql, String parameter) throws SQLException {
        try (PreparedStatement query = database.prepareStatement(sql)) {
            query.setString(1, parameter);
            try (ResultSet row = query.executeQuery()) {
                row.next();
                return row.getLong(1);
            }
        }
    }

    private static List<String> inserts(Connection database, String[] leftOut) throws SQLException {
        List<String> inserts = new ArrayList<>();
        try (PreparedStatement query = database.prepareStatement(INSERTS)) {
            query.setObject(1, leftOut);
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    inserts.add(rows.getString(1));
                }
            }
        }
        return inserts;
    }
}
