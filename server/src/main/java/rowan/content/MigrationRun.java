package rowan.content;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rowan.Problem;
import rowan.database.SqlSplitter;
import rowan.rulebook.ContentWording;
import rowan.rulebook.Rulebook;

/** The steps of a run, on one connection. */
final class MigrationRun {
    private static final String SETUP = Layer.SCHEMA + ".setup";
    private static final String BEGIN_RUN = "SELECT engine.begin_run(string_to_array(?, '/'), string_to_array(?, '/'))";

    private final Connection connection;
    private final Consumer<String> warnings;
    private @Nullable Rulebook builtIn;

    /** @param warnings takes what the operator's files warn of as they run */
    MigrationRun(Connection connection, Consumer<String> warnings) {
        this.connection = connection;
        this.warnings = warnings;
    }

    Connection connection() {
        return connection;
    }

    void takeTurn() throws SQLException {
        execute("SELECT pg_advisory_lock(" + Migrations.LOCK + ")");
    }

    boolean isUpgrade() throws SQLException {
        return isSetUp()
                && !MigrationHistory.read(connection, Layer.ENGINE)
                        .pending(MigrationFolder.engine())
                        .isEmpty();
    }

    /** Whether the engine's schema is just what this release would make. */
    boolean isOfThisRelease() throws SQLException {
        List<MigrationFile> files = MigrationFolder.engine();
        MigrationHistory history = MigrationHistory.read(connection, Layer.ENGINE);
        return isSetUp()
                && history.pending(files).isEmpty()
                && history.missingFrom(files).isEmpty();
    }

    List<String> applyAll(Optional<BundledWorld> wanted, Optional<Path> content) throws SQLException {
        List<MigrationFile> operators = content.map(MigrationFolder::read).orElse(List.of());
        applyRowansOwn(wanted);
        List<MigrationFile> ran;
        try {
            ran = stage(Layer.OPERATOR, operators);
            commit(ran);
        } catch (Problem e) {
            throw new Problem(e.getMessage() + "\nNo content was applied.", e);
        }
        conflicts().all().forEach(conflict -> warnings.accept("This world has a " + conflict));
        markFinished();
        connection.commit();
        return ran.stream().map(MigrationFile::path).toList();
    }

    void markFinished() throws SQLException {
        execute("UPDATE " + SETUP + " SET finished = true WHERE NOT finished");
    }

    /** Commits the engine and the bundled world. */
    void applyRowansOwn(Optional<BundledWorld> wanted) throws SQLException {
        connection.setAutoCommit(false);
        BundledWorld world = chooseWorld(wanted);
        try {
            commit(stage(Layer.ENGINE, MigrationFolder.engine()));
        } catch (Problem e) {
            warnOfAddedColumns(e);
            throw e;
        }
        // Before any content, so that its wording is checked against this release's messages.
        ContentWording.publish(connection, builtIn().features());
        connection.commit();
        if (world == BundledWorld.STARTER) {
            commit(stage(Layer.BUNDLED, MigrationFolder.onClasspath("db/starter")));
        }
    }

    /** They are a likely cause when an upgrade fails. */
    private void warnOfAddedColumns(Problem failure) {
        try {
            connection.rollback();
            AddedColumns.find(connection).forEach(column -> warnings.accept("This world has a " + column));
        } catch (SQLException e) {
            failure.addSuppressed(e);
        }
    }

    /** Empty for a database that holds no world. */
    static Optional<BundledWorld> worldOf(Connection connection) throws SQLException {
        return MigrationHistory.exists(connection, SETUP)
                ? Optional.of(
                        BundledWorld.valueOf(Sql.column(connection, "SELECT upper(world COLLATE \"C\") FROM " + SETUP)
                                .get(0)))
                : Optional.empty();
    }

    BundledWorld chooseWorld(Optional<BundledWorld> wanted) throws SQLException {
        Release.refuseNewer(connection);
        boolean isNew = !AppliedTexts.holdsWorld(connection);
        AppliedTexts.create(connection);
        Release.note(connection);
        if (isNew) {
            execute("INSERT INTO " + SETUP + " VALUES ('" + wanted.orElse(BundledWorld.STARTER) + "', false)");
        }
        BundledWorld chosen = worldOf(connection).orElseThrow();
        if (wanted.isPresent() && wanted.get() != chosen) {
            throw new Problem("This world was first started with --world " + chosen + ", and cannot change to "
                    + wanted.get() + ".\nLeave out --world, or start a new world in another --data folder or --db.");
        }
        return chosen;
    }

    /** Runs the pending files without committing, and returns them. */
    List<MigrationFile> stage(Layer layer, List<MigrationFile> files) throws SQLException {
        MigrationHistory history = MigrationHistory.read(connection, layer);
        List<String> missing = history.missingFrom(files);
        if (!missing.isEmpty()) {
            warnings.accept("Content that was applied before is not in the content folder: " + missing.get(0)
                    + (missing.size() > 1 ? " and " + (missing.size() - 1) + " more" : "")
                    + ". The world keeps it. If that is a surprise, check --content.");
        }
        List<MigrationFile> pending = new ArrayList<>(history.pending(files));
        List<MigrationFile> offered = new ArrayList<>(files);
        draftAmong(pending).ifPresent(draft -> {
            pending.remove(draft);
            offered.remove(draft);
        });
        if (layer == Layer.OPERATOR) {
            Sql.column(connection, BEGIN_RUN, names(offered), names(pending));
        }
        if (!pending.isEmpty()) {
            Conflicts earlier = layer == Layer.OPERATOR ? conflicts() : null;
            FlywayRun.migrate(connection, layer, offered, warnings);
            SchemaObject.claimForMigrations(connection);
            if (earlier != null) {
                conflicts().refuseAnyNotIn(earlier);
            }
        }
        return pending;
    }

    Conflicts conflicts() throws SQLException {
        return Conflicts.find(connection, builtIn());
    }

    Rulebook builtIn() {
        if (builtIn == null) {
            builtIn = new Rulebook(Migrations.features());
        }
        return builtIn;
    }

    /** No name can hold a slash. */
    private static String names(List<MigrationFile> files) {
        return files.stream().map(MigrationFile::name).collect(Collectors.joining("/"));
    }

    /** The newest V file waits while it holds only comments, as once it has run it can no longer be written. */
    private static Optional<MigrationFile> draftAmong(List<MigrationFile> pending) {
        return pending.stream()
                .filter(file -> file.version() != null)
                .max(MigrationFile.RUNNING_ORDER)
                .filter(file -> SqlSplitter.split(file.text()).isEmpty());
    }

    /** Runs the checks that a commit would. */
    void checkDeferred(List<MigrationFile> ran) {
        try {
            execute("SET CONSTRAINTS ALL IMMEDIATE");
        } catch (SQLException e) {
            throw new Problem(CommitError.describe(e, ran), e);
        }
    }

    private void commit(List<MigrationFile> ran) {
        try {
            connection.commit();
        } catch (SQLException e) {
            throw new Problem(CommitError.describe(e, ran), e);
        }
    }

    boolean isSetUp() throws SQLException {
        return MigrationHistory.exists(connection, SETUP)
                && Sql.column(connection, "SELECT finished FROM " + SETUP).contains("t");
    }

    private void execute(String sql) throws SQLException {
        Sql.execute(connection, sql);
    }
}
