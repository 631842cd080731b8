package rowan.backup;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import rowan.Problem;
import rowan.backup.Manifest.Sequence;
import rowan.backup.Manifest.Table;
import rowan.backup.Manifest.Tally;
import rowan.content.AppliedTexts;
import rowan.content.DefaultPrivileges;
import rowan.content.SchemaObject;
import rowan.content.Sql;
import rowan.database.DatabaseAddress;
import rowan.database.FileErrors;
import rowan.database.SqlErrors;
import rowan.rules.Resources;

/** Loads a backup in one transaction, with the schema of the release that made it. The next start upgrades it. */
public final class Restore {
    private static final String TEXTS = "migrations.texts";
    private static final String ADDS_ENUM_VALUES =
            "SELECT name FROM migrations.texts WHERE shapes_schema AND text ~* 'ADD\\s+VALUE'";

    private record SuspendedCheck(String lift, String putBack) {}

    private final Connection connection;
    private final BackupFile file;
    private final Manifest manifest;
    private final ForeignTables foreign;
    private final Set<String> foreignNames;
    /** The backup's tables, apart from foreign ones. */
    private final List<Table> tables;

    private final Consumer<String> warnings;

    private Restore(ExclusiveTransaction transaction, BackupFile file, Consumer<String> warnings) {
        this.connection = transaction.connection();
        this.file = file;
        this.manifest = file.manifest();
        this.foreign = transaction.foreign();
        this.foreignNames = foreign.fullNames();
        this.tables = manifest.tables().stream()
                .filter(table -> !foreignNames.contains(table.fullName()))
                .toList();
        this.warnings = warnings;
    }

    /**
     * Refuses a database that holds a world, unless that is to be replaced. Returns the tables that it loaded.
     *
     * @param overwritten foreign tables that it may change
     */
    public static List<Table> load(
            BackupFile file,
            DatabaseAddress address,
            boolean replace,
            List<String> overwritten,
            Consumer<String> warnings) {
        try (ExclusiveTransaction transaction = new ExclusiveTransaction(address, "restore", overwritten)) {
            boolean holdsWorld = AppliedTexts.holdsWorld(transaction.connection());
            if (holdsWorld && !replace) {
                throw new Problem(address + " already holds a world. Nothing was changed."
                        + "\nAdd --force to replace it, or restore into a new --data folder or --db.");
            }
            transaction.foreign().requireNoneAmong(file.manifest().madeByMigrations());
            if (holdsWorld) {
                transaction.clear(file.manifest().madeByMigrations(), warnings);
            }
            Restore restore = new Restore(transaction, file, warnings);
            restore.run();
            transaction.commit();
            return restore.tables;
        } catch (SQLException e) {
            throw new Problem(
                    "Cannot restore into " + address + ": " + SqlErrors.describe(e) + "\nNothing was changed."
                            + BackupConnections.nextStep(e),
                    e);
        } catch (IOException e) {
            throw new Problem("Cannot read the backup: " + FileErrors.describe(e) + ". Nothing was changed.", e);
        }
    }

    private void run() throws SQLException, IOException {
        Set<String> before = Set.copyOf(labels());
        AppliedTexts.createWithHistories(
                connection, tables.stream().map(Table::fullName).toList());
        DefaultPrivileges defaults = DefaultPrivileges.suspend(connection);
        List<String> failures = makeSchema(defaults);
        List<SchemaObject> replayed = SchemaObject.writtenHere(connection).stream()
                .filter(object -> !before.contains(object.label()))
                .toList();
        SchemaReconciler.dropSurplus(connection, manifest, replayed);
        List<SuspendedCheck> checks = suspendChecks();
        SchemaReconciler.addMissing(connection, manifest.enums(), tables);
        defaults.resume();
        Sql.execute(connection, "TRUNCATE " + names(tables));
        for (Table table : tables) {
            load(table);
            verify(table);
        }
        for (SuspendedCheck check : checks) {
            Sql.execute(connection, check.putBack());
        }
        setSequences();
        refreshViews();
        Set<String> madeByMigrations = new HashSet<>(before);
        madeByMigrations.retainAll(manifest.madeByMigrations());
        madeByMigrations.addAll(SchemaObject.labels(replayed));
        // The saved rows of migrations.objects describe another database.
        SchemaObject.claimOnly(connection, madeByMigrations);
        Sql.execute(connection, "ANALYZE " + names(tables));
        report(failures);
    }

    private List<String> makeSchema(DefaultPrivileges defaults) throws SQLException, IOException {
        for (Table table : tables) {
            if (table.fullName().equals(TEXTS)) {
                load(table);
            }
        }
        // A value that is added to an enum cannot be used in the same transaction, so enums begin with all of theirs.
        if (!Sql.column(connection, ADDS_ENUM_VALUES).isEmpty()) {
            SchemaReconciler.createEnums(connection, manifest.enums());
        }
        return Replay.run(connection, defaults);
    }

    private List<SuspendedCheck> suspendChecks() throws SQLException {
        List<SuspendedCheck> checks = Sql.list(
                connection,
                Resources.read("rowan/backup/restraints.sql"),
                row -> new SuspendedCheck(row.getString("lift"), row.getString("put_back")),
                foreign.oids());
        for (SuspendedCheck check : checks) {
            Sql.execute(connection, check.lift());
        }
        return checks;
    }

    private void load(Table table) throws SQLException, IOException {
        try (InputStream rows = file.entry(table.entry())) {
            TableCopy.load(connection, table, rows);
        }
    }

    /** Reads the rows back. Another major version may format values differently, so there only the count must match. */
    private void verify(Table table) throws SQLException, IOException {
        Tally loaded = TableCopy.write(connection, table.fullName(), table.columns(), OutputStream.nullOutputStream());
        if (loaded.equals(table.tally())) {
            return;
        }
        if (loaded.rows() != table.tally().rows()
                || manifest.postgres() == connection.getMetaData().getDatabaseMajorVersion()) {
            throw new Problem("The rows of " + table.fullName() + " do not read back as they were saved."
                    + " Nothing was changed.\nUse another backup.");
        }
        warnings.accept("All rows of %s were loaded, but some do not read back as PostgreSQL %d wrote them. Check them."
                .formatted(table.fullName(), manifest.postgres()));
    }

    private void setSequences() throws SQLException {
        for (Sequence sequence : manifest.sequences()) {
            if (foreignNames.contains(sequence.name())) {
                continue;
            }
            Sql.column(
                    connection,
                    "SELECT setval(to_regclass(?), ?::bigint, ?::boolean)",
                    sequence.name(),
                    Long.toString(sequence.lastValue()),
                    Boolean.toString(sequence.isCalled()));
        }
    }

    private void refreshViews() throws SQLException {
        // Fires the trigger that recreates the views which contain each component's id.
        Sql.execute(connection, "DELETE FROM components WHERE false");
        // An older backup gets these triggers when it is upgraded.
        if (!Sql.column(connection, "SELECT 1 WHERE to_regproc('engine.track_changes') IS NOT NULL")
                .isEmpty()) {
            Sql.execute(connection, "SELECT engine.track_changes()");
        }
        for (Relation view : Relation.materializedViews(connection)) {
            if (foreignNames.contains(view.fullName())) {
                continue;
            }
            BackupConnections.attempt(connection, "REFRESH MATERIALIZED VIEW " + view.fullName())
                    .ifPresent(
                            e -> warnings.accept("Cannot refresh " + view.fullName() + ": " + SqlErrors.describe(e)));
        }
    }

    private void report(List<String> failures) throws SQLException {
        WarningList.warn(warnings, "These statements of your content could not run here:", failures);
        WarningList.warn(
                warnings,
                "These tables may be another application's, and keep the rows that they have now. To load the saved"
                        + " rows of one, restore with --overwrite-table TABLE:",
                manifest.tables().stream()
                        .map(Table::fullName)
                        .filter(foreignNames::contains)
                        .toList());
        List<String> missing = new ArrayList<>(manifest.objects());
        missing.removeAll(Set.copyOf(labels()));
        WarningList.warn(
                warnings, "These were in the saved database, but its migrations do not make them here:", missing);
        Set<String> outside = Set.copyOf(manifest.outside());
        List<SchemaObject> partial = foreign.without(SchemaObject.all(connection)).stream()
                .filter(object -> outside.contains(object.label()))
                .toList();
        WarningList.warn(
                warnings,
                "These were made or changed outside migrations. Their rows are back, but check their definitions:",
                SchemaObject.labels(SchemaObject.withoutParts(partial)));
    }

    private List<String> labels() throws SQLException {
        return SchemaObject.labels(SchemaObject.all(connection));
    }

    private static String names(List<Table> tables) {
        return tables.stream().map(Table::fullName).collect(Collectors.joining(", "));
    }
}
