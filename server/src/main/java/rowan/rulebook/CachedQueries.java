package rowan.rulebook;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import rowan.cache.Watches;

/** Reads what each cached query depends on. */
final class CachedQueries {
    /** A table that has lost a trigger, or has been made anew by hand, would change unnoticed. */
    private static final String QUERY = """
            WITH tracked AS MATERIALIZED (
                SELECT tgrelid FROM pg_trigger WHERE tgfoid = 'engine.report_changes'::regproc AND tgenabled <> 'D'
                GROUP BY tgrelid HAVING count(*) = 4)
            SELECT name, key_columns, column_name, field AS field_name, to_regclass(relation)::oid::bigint AS relation,
                   is_deterministic
                       AND bool_and(relation IS NULL OR coalesce(to_regclass(relation) IN (TABLE tracked), false))
                           OVER (PARTITION BY name) AS is_deterministic
            FROM engine.cached_queries
            LEFT JOIN jsonb_to_recordset(watches) AS watch (relation text, column_name text, field text) ON true""";

    private CachedQueries() {}

    static Map<String, Watches> read(Connection connection) throws SQLException {
        Map<String, Watches> queries = new HashMap<>();
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(QUERY)) {
            while (row.next()) {
                Set<String> keyColumns =
                        Set.of((String[]) row.getArray("key_columns").getArray());
                boolean isDeterministic = row.getBoolean("is_deterministic");
                Watches watches = queries.computeIfAbsent(
                        row.getString("name"),
                        name -> new Watches(keyColumns, isDeterministic, new HashMap<>(), new HashSet<>()));
                long table = row.getLong("relation");
                String column = row.getString("column_name");
                if (column != null) {
                    watches.byColumn()
                            .computeIfAbsent(column, any -> new HashSet<>())
                            .add(new Watches.Field(table, row.getString("field_name")));
                } else if (table != 0) {
                    watches.wholeTables().add(table);
                }
            }
        }
        return queries;
    }
}
