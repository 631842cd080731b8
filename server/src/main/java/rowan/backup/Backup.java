package rowan.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import rowan.Problem;
import rowan.backup.Manifest.Column;
import rowan.backup.Manifest.Enumeration;
import rowan.backup.Manifest.Sequence;
import rowan.backup.Manifest.Table;
import rowan.content.AppliedTexts;
import rowan.content.Migrations;
import rowan.content.Release;
import rowan.content.SchemaObject;
import rowan.content.Sql;
import rowan.database.DatabaseAddress;
import rowan.database.FileErrors;
import rowan.database.SqlErrors;

/** Saves a consistent snapshot of a world. It only reads, so play goes on. */
public final class Backup {
    private static final String ENUMS = """
            SELECT typnamespace::regnamespace::text, quote_ident(typname),
                   string_agg(quote_literal(enumlabel), ', ' ORDER BY enumsortorder)
            FROM pg_type JOIN pg_enum ON enumtypid = pg_type.oid
            WHERE pg_type.oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e') GROUP BY 1, 2 ORDER BY 1, 2""";

    private Backup() {}

    /** Replaces the file only if all goes well. */
    public static Manifest save(DatabaseAddress address, Path file, Consumer<String> warnings) {
        return save(address, file, true, warnings);
    }

    static Manifest save(DatabaseAddress address, Path file, boolean mayReplace, Consumer<String> warnings) {
        try (BackupWriter writer = new BackupWriter(file, mayReplace)) {
            Manifest manifest;
            try (Connection connection = connect(address)) {
                if (!AppliedTexts.holdsWorld(connection)) {
                    throw new Problem(address + " holds no world to back up. Check --data or --db.");
                }
                manifest = write(connection, writer, warnings);
            }
            writer.finish(manifest);
            return manifest;
        } catch (IOException e) {
            throw new Problem(
                    "Cannot write " + file + ": " + FileErrors.describe(e) + ". No backup was made.\n"
                            + "Put that right, or name a file somewhere else.",
                    e);
        } catch (SQLException e) {
            throw new Problem(
                    "Cannot back up " + address + ": " + SqlErrors.describe(e) + "\nNo backup was made."
                            + BackupConnections.nextStep(e),
                    e);
        }
    }

    /** No migration runs while the connection is open. */
    static Connection connect(DatabaseAddress address) throws SQLException {
        Connection connection = BackupConnections.open(address, "rowan backup");
        try {
            // Otherwise content's ALTER TABLE would queue behind this backup, and the tick behind that.
            Sql.execute(connection, "SELECT pg_advisory_lock_shared(" + Migrations.LOCK + ")");
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    private static void beginSnapshot(Connection connection, Set<String> leftOut) throws SQLException {
        List<String> tables = Relation.tables(connection).stream()
                .filter(Relation::isReadable)
                .map(Relation::fullName)
                .filter(name -> !leftOut.contains(name))
                .toList();
        connection.setAutoCommit(false);
        // Lock before the first query takes the snapshot: a table that is rewritten after that would read as empty.
        Sql.execute(connection, """
                SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;
                SET LOCAL lock_timeout = '1min';
                LOCK %s IN ACCESS SHARE MODE""".formatted(String.join(", ", tables)));
        Release.refuseNewer(connection);
    }

    static Manifest write(Connection connection, BackupWriter writer, Consumer<String> warnings)
            throws SQLException, IOException {
        ForeignTables foreign = ForeignTables.leftOutOfBackups(connection);
        Set<String> leftOut = foreign.fullNames();
        beginSnapshot(connection, leftOut);
        writer.begin(DatabaseIdentity.ENTRY)
                .write(DatabaseIdentity.of(connection).id().getBytes(ISO_8859_1));
        String takenAt = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        List<Table> tables = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        for (Relation table : Relation.tables(connection)) {
            if (leftOut.contains(table.fullName())) {
                continue;
            }
            if (!table.isReadable()) {
                unreadable.add("table " + table.fullName());
                continue;
            }
            List<Column> columns = Relation.columnsOf(connection, table.fullName());
            String entry = "tables/%04d-%s"
                    .formatted(tables.size() + 1, table.fullName().replaceAll("[^\\w.]", "_"));
            Manifest.Tally tally = TableCopy.write(connection, table.fullName(), columns, writer.begin(entry));
            tables.add(new Table(table.schema(), table.name(), columns, entry, tally));
        }
        List<SchemaObject> outside = foreign.without(SchemaObject.outsideMigrations(connection));
        WarningList.warn(
                warnings, "These are left out, as other roles own them in a shared database:", foreign.labels());
        WarningList.warn(warnings, "These are left out, as this database user may not read them:", unreadable);
        WarningList.warn(
                warnings,
                "These were made or changed outside migrations. A restore brings back the rows of tables and columns,"
                        + " and nothing else of them. To keep them, define them in a content file:",
                SchemaObject.labels(SchemaObject.withoutParts(outside)));
        if (!Sql.column(connection, "SELECT oid FROM pg_largeobject_metadata LIMIT 1")
                .isEmpty()) {
            warnings.accept("Large objects are left out. To keep such data, put it in a bytea column.");
        }
        return new Manifest(
                takenAt,
                Release.of(connection),
                connection.getMetaData().getDatabaseMajorVersion(),
                tables,
                sequences(connection, leftOut),
                Sql.list(
                        connection,
                        ENUMS,
                        row -> new Enumeration(row.getString(1), row.getString(2), row.getString(3))),
                SchemaObject.labels(foreign.without(SchemaObject.all(connection))),
                SchemaObject.labels(outside));
    }

    /** Sequences are outside the snapshot. They are read last, so one may be ahead of the rows but never behind. */
    private static List<Sequence> sequences(Connection connection, Set<String> leftOut) throws SQLException {
        List<Sequence> sequences = new ArrayList<>();
        for (Relation sequence : Relation.sequences(connection)) {
            if (sequence.isReadable() && !leftOut.contains(sequence.fullName())) {
                sequences.addAll(Sql.list(
                        connection,
                        "SELECT last_value, is_called FROM " + sequence.fullName(),
                        row -> new Sequence(sequence.fullName(), row.getLong(1), row.getBoolean(2))));
            }
        }
        return sequences;
    }
}
