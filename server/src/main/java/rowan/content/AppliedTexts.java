package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import rowan.database.SqlStatement;
import rowan.rules.Resources;

/** Keeps the texts of applied files in the database, so that a backup can make its schema again without the files. */
public final class AppliedTexts {
    private static final Set<String> DEFINING = Set.of("CREATE", "ALTER", "DROP", "COMMENT", "GRANT", "REVOKE", "DO");
    /** Where PostgreSQL keeps no counts, the answer differs each time. */
    private static final String CATALOG_WRITES = """
            SELECT CASE WHEN current_setting('track_counts')::boolean
                        THEN sum(pg_stat_get_xact_tuples_inserted(catalog) + pg_stat_get_xact_tuples_updated(catalog)
                                 + pg_stat_get_xact_tuples_deleted(catalog))::text
                        ELSE gen_random_uuid()::text END
            FROM unnest('{pg_class, pg_attribute, pg_attrdef, pg_proc, pg_type, pg_enum, pg_constraint, pg_trigger,
                          pg_rewrite, pg_namespace, pg_description, pg_policy, pg_depend}'::regclass[]) AS catalog""";

    private static final String KEEP = """
            WITH file (layer, name, shapes_schema, text) AS (VALUES (?, ?, ?::boolean, ?)),
            outdated AS (
                DELETE FROM migrations.texts USING file
                WHERE (texts.layer, texts.name) = (file.layer, file.name) AND NOT texts.shapes_schema
            )
            INSERT INTO migrations.texts (layer, name, shapes_schema, text) TABLE file RETURNING position""";

    private AppliedTexts() {}

    /** Makes the schema {@code migrations} with its tables, and those of Flyway's whose full names are given. */
    public static void createWithHistories(Connection connection, List<String> tables) throws SQLException {
        create(connection);
        for (Layer layer : Layer.values()) {
            if (tables.contains(Layer.SCHEMA + "." + layer.historyTable())) {
                FlywayRun.migrate(connection, layer, List.of(), List.of(), warning -> {});
            }
        }
    }

    static void create(Connection connection) throws SQLException {
        if (MigrationHistory.exists(connection, "migrations.objects")) {
            SharedDatabase.adoptOldWorld(connection);
        } else {
            SharedDatabase.admitNewWorld(connection);
            DefaultPrivileges.executeWithout(connection, Resources.read("rowan/content/journal.sql"));
        }
    }

    public static boolean holdsWorld(Connection connection) throws SQLException {
        return MigrationHistory.exists(connection, "migrations.setup");
    }

    /** Whether a statement is one that makes or changes objects, as opposed to rows. */
    public static boolean defines(SqlStatement statement) {
        return DEFINING.stream().anyMatch(statement::startsWith);
    }

    /** A value that changes whenever this transaction makes, alters or drops anything, even within a function. */
    static String catalogMark(Connection connection) throws SQLException {
        return Sql.column(connection, CATALOG_WRITES).get(0);
    }

    static void keep(Connection connection, Layer layer, MigrationFile file, boolean shapesSchema) throws SQLException {
        Sql.column(connection, KEEP, layer.label(), file.name(), Boolean.toString(shapesSchema), file.text());
    }
}
