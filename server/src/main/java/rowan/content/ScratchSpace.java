package rowan.content;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.DatabaseAddress;
import rowan.database.EmbeddedDatabase;

/** Empty databases that last until this is closed: beside the world if that is allowed, else in a temporary folder. */
final class ScratchSpace implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ScratchSpace.class);
    private static final String LIKE_THIS_ONE = """
            SELECT format('TEMPLATE template0 ENCODING UTF8 LC_COLLATE %L LC_CTYPE %L', datcollate, datctype)
            FROM pg_database WHERE datname = current_database()""";
    /** Those of checks that were killed over an hour ago. */
    private static final String ABANDONED = """
            SELECT datname FROM pg_database
            WHERE substring(datname FROM '^rowan_check_(\\d{10})_[0-9a-f]{8}$')::bigint < extract(epoch FROM now()) - 3600
              AND pg_get_userbyid(datdba) = current_user AND oid NOT IN (
                  SELECT datid FROM pg_stat_activity WHERE datid IS NOT NULL)""";

    private final Path folder = Path.of(System.getProperty("java.io.tmpdir"), "rowan-check-" + UUID.randomUUID());
    private final List<String> madeBesideWorld = new ArrayList<>();
    private final Thread atExit = new Thread(this::clear);
    private final Optional<DatabaseAddress> world;
    private @Nullable EmbeddedDatabase own;

    ScratchSpace(Optional<DatabaseAddress> world) {
        this.world = world;
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    /** A connection to a new database. */
    synchronized Connection open() throws SQLException {
        String name = "rowan_check_%d_%.8s".formatted(Instant.now().getEpochSecond(), UUID.randomUUID());
        Connection connection = null;
        if (world.isPresent() && own == null) {
            try {
                create(world.get(), name);
                madeBesideWorld.add(name);
                connection = Migrations.connect(world.get().withDatabase(name));
            } catch (SQLException e) {
                LOG.debug("No scratch database can be had beside the world", e);
            }
        }
        if (connection == null) {
            DatabaseAddress server = ownServer();
            create(server, name);
            connection = Migrations.connect(server.withDatabase(name));
        }
        Rows.execute(connection, "SET synchronous_commit = off; SET jit = off");
        return connection;
    }

    private static void create(DatabaseAddress server, String name) throws SQLException {
        try (Connection connection = server.connect()) {
            for (String abandoned : Rows.column(connection, ABANDONED)) {
                Rows.execute(connection, "DROP DATABASE IF EXISTS " + abandoned);
            }
            Rows.execute(
                    connection,
                    "CREATE DATABASE " + name + " "
                            + Rows.column(connection, LIKE_THIS_ONE).get(0));
        }
    }

    private DatabaseAddress ownServer() throws SQLException {
        if (own == null) {
            own = EmbeddedDatabase.openForCommand(folder);
            try (Connection connection = own.address().connect()) {
                Rows.execute(connection, "ALTER SYSTEM SET fsync = off");
                Rows.execute(connection, "ALTER SYSTEM SET full_page_writes = off");
                Rows.execute(connection, "SELECT pg_reload_conf()");
            }
        }
        return own.address();
    }

    @Override
    public void close() {
        clear();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException exiting) {
            // The hook has run.
        }
    }

    private synchronized void clear() {
        for (String name : madeBesideWorld) {
            try (Connection connection = world.orElseThrow().connect()) {
                Rows.execute(connection, "DROP DATABASE IF EXISTS " + name + " WITH (FORCE)");
            } catch (SQLException e) {
                LOG.warn("The scratch database {} is left for a later check to drop: {}", name, e.getMessage());
            }
        }
        madeBesideWorld.clear();
        if (own != null) {
            own.close();
        }
        if (Files.exists(folder)) {
            try (Stream<Path> tree = Files.walk(folder)) {
                for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            } catch (IOException e) {
                LOG.warn("Cannot delete {}: {}", folder, e.getMessage());
            }
        }
    }
}
