package rowan.content;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import rowan.rules.Resources;

/**
 * A table, function, constraint or the like. Names are as PostgreSQL writes them with the search path {@code public}.
 *
 * @param partOf the table that it belongs to, or empty
 * @param removal the statement that drops it, or empty
 */
public record SchemaObject(String kind, String name, String partOf, String removal) {
    private static final String ALL = "(" + Resources.read("rowan/content/objects.sql") + ")";
    private static final String COLUMNS = "kind, name, coalesce(part_of, ''), coalesce(removal, '')";
    /**
     * Whether this transaction wrote an object. Its subtransactions are younger than it, but so are others that have
     * committed meanwhile, which are no longer in progress. The bound keeps out numbers that have wrapped around.
     */
    private static final String IS_WRITTEN_HERE =
            """
            CASE WHEN age(writer) NOT BETWEEN -10000000 AND 0 THEN false
                 WHEN %1$s >= pg_snapshot_xmax(pg_current_snapshot()) THEN true
                 ELSE pg_xact_status(%1$s) = 'in progress' END""".formatted("(pg_current_xact_id()::text::bigint - age(writer))::text::xid8");

    private static final String CLAIM = """
            SET LOCAL search_path = public;
            WITH present AS (
                SELECT kind, name, writer::text, CASE WHEN %s THEN digest END AS digest FROM %s AS objects
            ),
            gone AS (DELETE FROM migrations.objects WHERE (kind, name) NOT IN (SELECT kind, name FROM present))
            INSERT INTO migrations.objects SELECT * FROM present WHERE digest IS NOT NULL
            ON CONFLICT (kind, name) DO UPDATE SET writer = excluded.writer, digest = excluded.digest""".formatted(IS_WRITTEN_HERE, ALL);

    private static final String CLAIM_LABELS = """
            INSERT INTO migrations.objects SELECT kind, name, writer::text, digest FROM %s AS objects
            WHERE kind || ' ' || name IN (SELECT unnest(?::text[]))""".formatted(ALL);
    /** A rename elsewhere changes only the digest, and pg_dump only the writer. */
    private static final String OUTSIDE = """
            SELECT %s FROM %s AS present LEFT JOIN migrations.objects AS made USING (kind, name)
            WHERE made.kind IS NULL OR (made.writer <> present.writer::text AND made.digest <> present.digest)
            ORDER BY kind, name""".formatted(COLUMNS, ALL);

    public static List<SchemaObject> all(Connection connection) throws SQLException {
        return list(connection, "SELECT " + COLUMNS + " FROM " + ALL + " AS objects ORDER BY kind, name");
    }

    /** Those that this transaction has made or changed. */
    public static List<SchemaObject> writtenHere(Connection connection) throws SQLException {
        return list(
                connection,
                "SELECT %s FROM %s AS objects WHERE %s ORDER BY kind, name".formatted(COLUMNS, ALL, IS_WRITTEN_HERE));
    }

    /** Those that were made or changed by anything but a migration. */
    public static List<SchemaObject> outsideMigrations(Connection connection) throws SQLException {
        return list(connection, OUTSIDE);
    }

    /** Leaves out the columns, constraints and other parts of the tables that are in the list. */
    public static List<SchemaObject> withoutParts(List<SchemaObject> objects) {
        Set<String> labels = Set.copyOf(labels(objects));
        return objects.stream()
                .filter(object -> !labels.contains("table " + object.partOf()))
                .toList();
    }

    /** Notes all that this transaction has defined as the work of migrations. */
    public static void claimForMigrations(Connection connection) throws SQLException {
        Sql.execute(connection, CLAIM);
    }

    /** Notes the objects with these labels as the work of migrations, and no others. */
    public static void claimOnly(Connection connection, Set<String> labels) throws SQLException {
        Sql.execute(connection, "DELETE FROM migrations.objects");
        try (PreparedStatement claim = connection.prepareStatement(CLAIM_LABELS)) {
            claim.setArray(1, connection.createArrayOf("text", labels.toArray()));
            claim.execute();
        }
    }

    private static List<SchemaObject> list(Connection connection, String sql) throws SQLException {
        return Sql.list(
                connection,
                sql,
                row -> new SchemaObject(row.getString(1), row.getString(2), row.getString(3), row.getString(4)));
    }

    public static List<String> labels(List<SchemaObject> objects) {
        return objects.stream().map(SchemaObject::label).toList();
    }

    public String label() {
        return kind + " " + name;
    }
}
