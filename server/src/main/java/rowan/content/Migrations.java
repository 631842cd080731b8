package rowan.content;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;
import rowan.game.Features;
import rowan.rulebook.ContentWording;

/**
 * Brings a database up to date: the engine's schema, then the bundled world, then the operator's content. Each of the
 * three is one transaction, its history included.
 */
public final class Migrations {
    private static final Logger LOG = LoggerFactory.getLogger(Migrations.class);
    /** The advisory lock that makes concurrent runs take turns: "RowanMig" in ASCII. */
    private static final long LOCK = 0x526f77616e4d6967L;

    private static final String SETUP = Layer.SCHEMA + ".setup";

    private final Connection connection;

    private Migrations(Connection connection) {
        this.connection = connection;
    }

    /**
     * Applies all that is pending.
     *
     * @param world empty for the world chosen before, or on a new database the starter world
     */
    public static void run(DatabaseAddress address, Optional<World> world, Optional<Path> content) {
        run(address, world, content, false);
    }

    /** Does as {@link #run} on a database where no run has ever finished, and otherwise applies nothing. */
    public static void runIfNew(DatabaseAddress address, Optional<World> world, Optional<Path> content) {
        run(address, world, content, true);
    }

    private static void run(DatabaseAddress address, Optional<World> world, Optional<Path> content, boolean onlyIfNew) {
        Properties properties = new Properties();
        // Sends a file's statements as written, so that an error's position counts from their start.
        properties.setProperty("preferQueryMode", "extendedForPrepared");
        try (Connection connection = address.connect(properties)) {
            Migrations migrations = new Migrations(connection);
            if (onlyIfNew && migrations.isSetUp()) {
                return;
            }
            migrations.execute("SELECT pg_advisory_lock(" + LOCK + ")");
            if (!(onlyIfNew && migrations.isSetUp())) {
                migrations.applyAll(world, content);
            }
        } catch (SQLException e) {
            String nextStep = "42501".equals(e.getSQLState()) ? "\nMake this user the owner of the database." : "";
            throw new Problem("Cannot migrate " + address + ": " + SqlErrors.describe(e) + nextStep, e);
        }
    }

    private void applyAll(Optional<World> wanted, Optional<Path> content) throws SQLException {
        List<MigrationFile> operators = content.map(MigrationFolder::read).orElse(List.of());
        connection.setAutoCommit(false);
        World world = chooseWorld(wanted);
        apply(Layer.ENGINE, MigrationFolder.onClasspath("db/engine"));
        // Before any content, so that its wording is checked against this release's messages.
        ContentWording.publish(connection, Features.load());
        if (world == World.STARTER) {
            apply(Layer.BUNDLED, MigrationFolder.onClasspath("db/starter"));
        }
        try {
            apply(Layer.OPERATOR, operators);
        } catch (Problem e) {
            throw new Problem(e.getMessage() + "\nNo content was applied.", e);
        }
        execute("UPDATE " + SETUP + " SET finished = true WHERE NOT finished");
        connection.commit();
    }

    private World chooseWorld(Optional<World> wanted) throws SQLException {
        if (!History.exists(connection, SETUP)) {
            execute("CREATE SCHEMA IF NOT EXISTS " + Layer.SCHEMA);
            execute("CREATE TABLE " + SETUP + " (world text NOT NULL, finished boolean NOT NULL)");
            execute("INSERT INTO " + SETUP + " VALUES ('" + wanted.orElse(World.STARTER) + "', false)");
        }
        World chosen = World.valueOf(value("SELECT world FROM " + SETUP).toUpperCase(Locale.ROOT));
        if (wanted.isPresent() && wanted.get() != chosen) {
            throw new Problem("This world was first started with --world " + chosen + ", and cannot change to "
                    + wanted.get() + ".\nLeave out --world, or start a new world in another --data folder or --db.");
        }
        return chosen;
    }

    private void apply(Layer layer, List<MigrationFile> files) throws SQLException {
        History history = History.read(connection, layer);
        List<String> missing = history.missingFrom(files);
        if (!missing.isEmpty() && layer != Layer.OPERATOR) {
            throw new Problem("This database was migrated by a newer Rowan: it has " + missing.get(0)
                    + ", which this one lacks. Use the newer Rowan.");
        }
        if (!missing.isEmpty()) {
            LOG.warn(
                    "Content that was applied before is not in the content folder: {}{}. The world keeps it."
                            + " If that is a surprise, check --content.",
                    missing.get(0),
                    missing.size() > 1 ? " and " + (missing.size() - 1) + " more" : "");
        }
        List<MigrationFile> pending = history.pending(files);
        if (pending.isEmpty()) {
            return;
        }
        FlywayRun.migrate(connection, layer, files);
        try {
            connection.commit();
        } catch (SQLException e) {
            throw new Problem(CommitError.describe(e, pending), e);
        }
        LOG.info("Applied {} {} migration{}", pending.size(), layer.label(), pending.size() == 1 ? "" : "s");
    }

    private boolean isSetUp() throws SQLException {
        return History.exists(connection, SETUP)
                && value("SELECT finished FROM " + SETUP).equals("t");
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private String value(String sql) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            row.next();
            return row.getString(1);
        }
    }
}
