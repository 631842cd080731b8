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
import rowan.content.Journal;
import rowan.content.Rows;
import rowan.content.SchemaObject;
import rowan.database.DatabaseAddress;
import rowan.database.FileErrors;
import rowan.database.SqlErrors;
import rowan.rules.Resources;

/** Loads a backup in one transaction, as the release that made it left it. The next start migrates it forward. */
public final class Restore {
    private static final String TEXTS = "migrations.texts";
    private static final String ADDS_ENUM_VALUES =
            "SELECT name FROM migrations.texts WHERE shapes_schema AND text ~* 'ADD\\s+VALUE'";

    private record Restraint(String lift, String putBack) {}

    private final Connection connection;
    private final BackupFile file;
    private final Manifest manifest;
    private final Consumer<String> warnings;

    private Restore(Connection connection, BackupFile file, Consumer<String> warnings) {
        this.connection = connection;
        this.file = file;
        this.manifest = file.manifest();
        this.warnings = warnings;
    }

    /** Refuses a database that holds a world, unless that is to be replaced. */
    public static void load(BackupFile file, DatabaseAddress address, boolean replace, Consumer<String> warnings) {
        try (Takeover takeover = new Takeover(address, "restore")) {
            if (Journal.holdsWorld(takeover.connection())) {
                if (!replace) {
                    throw new Problem(address + " already holds a world. Nothing was changed."
                            + "\nAdd --force to replace it, or restore into a new --data folder or --db.");
                }
                takeover.clear(file.manifest().madeByMigrations(), warnings);
            } else {
                requireEmpty(takeover.connection(), address);
            }
            new Restore(takeover.connection(), file, warnings).run();
            takeover.commit();
        } catch (SQLException e) {
            throw new Problem(
                    "Cannot restore into " + address + ": " + SqlErrors.describe(e) + "\nNothing was changed."
                            + Sessions.nextStep(e),
                    e);
        } catch (IOException e) {
            throw new Problem("Cannot read the backup: " + FileErrors.describe(e) + ". Nothing was changed.", e);
        }
    }

    private static void requireEmpty(Connection connection, DatabaseAddress address) throws SQLException {
        for (Relation table : Relation.tables(connection)) {
            if (table.isReadable()) {
                throw new Problem(address + " holds no Rowan world, but is not empty: it has the table "
                        + table.fullName() + ". Nothing was changed.\nRestore into an empty database.");
            }
        }
    }

    private void run() throws SQLException, IOException {
        Set<String> before = Set.copyOf(labels());
        List<String> failures = makeSchema();
        List<SchemaObject> replayed = SchemaObject.all(connection).stream()
                .filter(object -> !before.contains(object.label()))
                .toList();
        Drift.dropSurplus(connection, manifest, replayed);
        List<Restraint> restraints = liftRestraints();
        Drift.makeRoom(connection, manifest);
        Rows.execute(connection, "TRUNCATE " + names(manifest.tables()));
        for (Table table : manifest.tables()) {
            load(table);
            verify(table);
        }
        for (Restraint restraint : restraints) {
            Rows.execute(connection, restraint.putBack());
        }
        setSequences();
        refreshViews();
        Set<String> madeByMigrations = new HashSet<>(before);
        madeByMigrations.retainAll(manifest.madeByMigrations());
        madeByMigrations.addAll(SchemaObject.labels(replayed));
        // The saved rows of migrations.objects describe another database.
        SchemaObject.claimOnly(connection, madeByMigrations);
        Rows.execute(connection, "ANALYZE " + names(manifest.tables()));
        report(failures);
    }

    private List<String> makeSchema() throws SQLException, IOException {
        Journal.createWithHistories(
                connection, manifest.tables().stream().map(Table::fullName).toList());
        for (Table table : manifest.tables()) {
            if (table.fullName().equals(TEXTS)) {
                load(table);
            }
        }
        // A value that is added to an enum cannot be used in the same transaction, so enums begin with all of theirs.
        if (!Rows.column(connection, ADDS_ENUM_VALUES).isEmpty()) {
            Drift.createEnums(connection, manifest.enums());
        }
        return Replay.run(connection);
    }

    private List<Restraint> liftRestraints() throws SQLException {
        List<Restraint> restraints = Rows.list(
                connection,
                Resources.read("rowan/backup/restraints.sql"),
                row -> new Restraint(row.getString("lift"), row.getString("put_back")));
        for (Restraint restraint : restraints) {
            Rows.execute(connection, restraint.lift());
        }
        return restraints;
    }

    private void load(Table table) throws SQLException, IOException {
        try (InputStream rows = file.entry(table.entry())) {
            TableRows.load(connection, table, rows);
        }
    }

    /** Reads the rows back. Another PostgreSQL may write a value another way, so there only the count is binding. */
    private void verify(Table table) throws SQLException, IOException {
        Tally loaded = TableRows.write(connection, table.fullName(), table.columns(), OutputStream.nullOutputStream());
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
            Rows.column(
                    connection,
                    "SELECT setval(to_regclass(?), ?::bigint, ?::boolean)",
                    sequence.name(),
                    Long.toString(sequence.lastValue()),
                    Boolean.toString(sequence.isCalled()));
        }
    }

    private void refreshViews() throws SQLException {
        // Its trigger writes the views that name each component's id.
        Rows.execute(connection, "DELETE FROM components WHERE false");
        for (Relation view : Relation.materializedViews(connection)) {
            Sessions.attempt(connection, "REFRESH MATERIALIZED VIEW " + view.fullName())
                    .ifPresent(
                            e -> warnings.accept("Cannot refresh " + view.fullName() + ": " + SqlErrors.describe(e)));
        }
    }

    private void report(List<String> failures) throws SQLException {
        Names.warn(warnings, "These statements of your content could not run here:", failures);
        List<String> missing = new ArrayList<>(manifest.objects());
        missing.removeAll(Set.copyOf(labels()));
        Names.warn(warnings, "These were in the saved database, but its migrations do not make them here:", missing);
        Set<String> outside = Set.copyOf(manifest.outside());
        List<SchemaObject> partial = SchemaObject.all(connection).stream()
                .filter(object -> outside.contains(object.label()))
                .toList();
        Names.warn(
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
