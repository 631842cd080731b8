package rowan.backup;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import rowan.backup.Manifest.Column;
import rowan.backup.Manifest.Enumeration;
import rowan.backup.Manifest.Table;
import rowan.content.SchemaObject;
import rowan.content.Sql;

/** Makes a replayed schema fit the rows, where the database had been changed outside its migrations. */
final class SchemaReconciler {
    private SchemaReconciler() {}

    /** Drops what the database no longer had, and constraints that may since have been loosened. */
    static void dropSurplus(Connection connection, Manifest manifest, List<SchemaObject> replayed) throws SQLException {
        Set<String> wanted = Set.copyOf(manifest.objects());
        for (SchemaObject object : replayed) {
            if (!wanted.contains(object.label()) && !object.removal().isEmpty()) {
                BackupConnections.attempt(connection, object.removal());
            } else if (object.kind().equals("constraint") && manifest.outside().contains(object.label())) {
                BackupConnections.attempt(connection, object.removal().replaceFirst(" CASCADE$", ""));
            }
        }
    }

    /** Creates the enums that do not exist yet. */
    static void createEnums(Connection connection, List<Enumeration> enums) throws SQLException {
        for (Enumeration type : enums) {
            BackupConnections.attempt(
                    connection,
                    "CREATE SCHEMA IF NOT EXISTS %1$s; CREATE TYPE %1$s.%2$s AS ENUM (%3$s)"
                            .formatted(type.schema(), type.name(), type.labels()));
        }
    }

    /** Adds any missing tables and columns, so that every saved value can be loaded. */
    static void addMissing(Connection connection, List<Enumeration> enums, List<Table> tables) throws SQLException {
        createEnums(connection, enums);
        Set<String> present =
                Relation.tables(connection).stream().map(Relation::fullName).collect(Collectors.toSet());
        for (Table table : tables) {
            if (!present.contains(table.fullName())) {
                Sql.execute(connection, "CREATE SCHEMA IF NOT EXISTS " + table.schema());
                Sql.execute(connection, "CREATE TABLE " + table.fullName() + " ()");
            }
            fitColumns(connection, table);
        }
    }

    private static void fitColumns(Connection connection, Table table) throws SQLException {
        Map<String, Column> present = Relation.columnsOf(connection, table.fullName()).stream()
                .collect(Collectors.toMap(Column::name, column -> column));
        for (Column wanted : table.columns()) {
            Column found = present.get(wanted.name());
            if (found == null) {
                String add = "ALTER TABLE " + table.fullName() + " ADD " + wanted.name() + " ";
                if (BackupConnections.attempt(connection, add + wanted.type()).isPresent()) {
                    Sql.execute(connection, add + "text");
                }
                continue;
            }
            String alter = "ALTER TABLE " + table.fullName() + " ALTER " + wanted.name();
            if (!found.type().equals(wanted.type())) {
                BackupConnections.attempt(connection, alter + " TYPE " + wanted.type() + " USING NULL");
            }
            if (found.notNull() && !wanted.notNull()) {
                BackupConnections.attempt(connection, alter + " DROP NOT NULL");
            }
        }
    }
}
