package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;
import rowan.protocol.text.Controls;

/**
 * Whether other applications keep tables in the world's database. It is recorded as the comment on the schema
 * {@code migrations}: it describes the database and not the world, so it must not travel in a backup.
 */
public final class SharedDatabase {
    private static final String SHARED = "shared database";
    private static final String DEDICATED = "dedicated database";
    private static final String TABLES = """
            SELECT relnamespace::regnamespace || '.' || quote_ident(relname) FROM pg_class
            WHERE relkind IN ('r', 'p', 'f') AND relnamespace::regnamespace::text !~ '^(pg_|information_schema$)'
              AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e') AND %s
            ORDER BY 1 LIMIT 1""";
    private static final String OLDER_THAN_WORLD = """
            oid < 'migrations.setup'::regclass AND relnamespace <> 'migrations'::regnamespace
            AND 'table ' || oid::regclass NOT IN (SELECT kind || ' ' || name FROM migrations.objects)""";

    private SharedDatabase() {}

    /** Records that the database is shared, whether or not it holds a world yet. */
    public static void declare(DatabaseAddress address) {
        try (Connection connection = Migrations.connect(address)) {
            if (recorded(connection).orElse(false)) {
                return;
            }
            connection.setAutoCommit(false);
            Sql.execute(connection, "SELECT pg_advisory_xact_lock(" + Migrations.LOCK + ")");
            if (AppliedTexts.holdsWorld(connection)) {
                adoptOldWorld(connection);
            } else {
                refuseTakenSchema(connection);
            }
            record(connection, true);
            connection.commit();
        } catch (SQLException e) {
            throw new Problem("Cannot mark " + address + " as shared: " + SqlErrors.describe(e), e);
        }
    }

    /** 0.1.0 recorded nothing, so its database counts as shared if it has a table that is older than the world. */
    public static boolean isShared(Connection connection) throws SQLException {
        Optional<Boolean> recorded = recorded(connection);
        return recorded.isPresent()
                ? recorded.get()
                : AppliedTexts.holdsWorld(connection)
                        && firstTable(connection, OLDER_THAN_WORLD).isPresent();
    }

    /** Makes the schema if it is missing. */
    public static void record(Connection connection, boolean isShared) throws SQLException {
        DefaultPrivileges.executeWithout(
                connection,
                "CREATE SCHEMA IF NOT EXISTS migrations; COMMENT ON SCHEMA migrations IS '%s'"
                        .formatted(isShared ? SHARED : DEDICATED));
    }

    /** Refuses a database that has tables, unless it was declared shared or its world is being replaced. */
    static void admitNewWorld(Connection connection) throws SQLException {
        refuseTakenSchema(connection);
        if (recorded(connection).isPresent()) {
            return;
        }
        Optional<String> table = firstTable(connection, "true");
        if (table.isPresent()) {
            throw new Problem("The database " + connection.getCatalog() + " holds no Rowan world, but is not empty: it"
                    + " has the table " + table.get() + ". Nothing was changed."
                    + "\nGive Rowan a database of its own, or add --shared-db to put the world beside such tables.");
        }
        record(connection, false);
    }

    /** Runs once, for a 0.1.0 world, which is recognised by the missing schema comment. */
    static void adoptOldWorld(Connection connection) throws SQLException {
        if (recorded(connection).isEmpty()) {
            InheritedGrants.revoke(connection);
            record(connection, isShared(connection));
        }
    }

    /** A restore drops that schema whole. */
    private static void refuseTakenSchema(Connection connection) throws SQLException {
        Optional<String> table = firstTable(connection, "relnamespace = to_regnamespace('migrations')");
        if (table.isPresent()) {
            throw new Problem("Rowan needs the schema migrations to itself, and " + table.get() + " is in it."
                    + " Nothing was changed.\nGive Rowan a database of its own.");
        }
    }

    private static Optional<Boolean> recorded(Connection connection) throws SQLException {
        List<String> comment =
                Sql.column(connection, "SELECT obj_description(to_regnamespace('migrations'), 'pg_namespace')");
        return comment.contains(SHARED) || comment.contains(DEDICATED)
                ? Optional.of(comment.contains(SHARED))
                : Optional.empty();
    }

    private static Optional<String> firstTable(Connection connection, String condition) throws SQLException {
        return Sql.column(connection, TABLES.formatted(condition)).stream()
                .findFirst()
                .map(Controls::clean);
    }
}
