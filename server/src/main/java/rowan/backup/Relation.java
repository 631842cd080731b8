package rowan.backup;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import rowan.backup.Manifest.Column;
import rowan.content.Sql;

/** A table or sequence that is not PostgreSQL's or an extension's. Its names are quoted for SQL. */
record Relation(String schema, String name, boolean isReadable) {
    private static final String OF_KIND = """
            SELECT relnamespace::regnamespace::text, quote_ident(relname),
                   has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(oid, 'SELECT')
            FROM pg_class
            WHERE relkind::text = ? AND relnamespace::regnamespace::text !~ '^(pg_|information_schema$)'
              AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')
            ORDER BY oid""";
    private static final String COLUMNS = """
            SELECT quote_ident(attname), format_type(atttypid, atttypmod), attnotnull FROM pg_attribute
            WHERE attrelid = to_regclass(?) AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
            ORDER BY attnum""";

    /** Lists partitions in place of a partitioned table, which has no rows of its own. */
    static List<Relation> tables(Connection connection) throws SQLException {
        return ofKind(connection, "r");
    }

    static List<Relation> sequences(Connection connection) throws SQLException {
        return ofKind(connection, "S");
    }

    static List<Relation> materializedViews(Connection connection) throws SQLException {
        return ofKind(connection, "m");
    }

    private static List<Relation> ofKind(Connection connection, String kind) throws SQLException {
        return Sql.list(
                connection, OF_KIND, row -> new Relation(row.getString(1), row.getString(2), row.getBoolean(3)), kind);
    }

    static List<Column> columnsOf(Connection connection, String table) throws SQLException {
        return Sql.list(
                connection, COLUMNS, row -> new Column(row.getString(1), row.getString(2), row.getBoolean(3)), table);
    }

    String fullName() {
        return schema + "." + name;
    }
}
