package rowan.testing;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.testcontainers.postgresql.PostgreSQLContainer;
import rowan.database.DatabaseAddress;
import rowan.database.EmbeddedDatabase;

/** The one PostgreSQL of a test JVM: the embedded one, unless ROWAN_TEST_DB is a URL or "docker". */
final class TestPostgres {
    private static final Set<String> DATABASES = ConcurrentHashMap.newKeySet();
    /** No test crashes this cluster, and its databases last for seconds. A reset locks every object of its world. */
    private static final List<String> SETTINGS = List.of(
            "fsync = off",
            "full_page_writes = off",
            "autovacuum = off",
            "max_wal_size = '4GB'",
            "shared_buffers = '256MB'",
            "max_connections = 200",
            "max_locks_per_transaction = 256");

    private static final DatabaseAddress ADMIN = start();

    private TestPostgres() {}

    /** Makes a database with the given options of CREATE DATABASE, and returns its name. */
    static String create(String options) {
        String name = "rowan_test_" + UUID.randomUUID().toString().replace("-", "");
        execute(ADMIN, "CREATE DATABASE " + name + " " + options);
        DATABASES.add(name);
        return name;
    }

    static DatabaseAddress address(String name) {
        return ADMIN.withDatabase(name);
    }

    static void drop(String name) {
        if (DATABASES.remove(name)) {
            execute(ADMIN, "DROP DATABASE " + name + " WITH (FORCE)");
        }
    }

    private static void execute(DatabaseAddress server, String sql) {
        try (Connection connection = server.connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    private static DatabaseAddress start() {
        String url = System.getenv().getOrDefault("ROWAN_TEST_DB", "");
        if (url.isEmpty()) {
            return startEmbedded();
        } else if (url.equals("docker")) {
            return startContainer();
        }
        atExit(() -> DATABASES.forEach(TestPostgres::drop));
        return DatabaseAddress.parse(url);
    }

    private static DatabaseAddress startContainer() {
        PostgreSQLContainer container = new PostgreSQLContainer("postgres:18");
        container.setCommand(Stream.concat(
                        Stream.of("postgres"), SETTINGS.stream().map(setting -> "--" + setting.replaceAll("[ ']", "")))
                .toArray(String[]::new));
        container.start();
        return DatabaseAddress.parse("postgres://%s:%s@%s:%d/%s"
                .formatted(
                        container.getUsername(),
                        container.getPassword(),
                        container.getHost(),
                        container.getFirstMappedPort(),
                        container.getDatabaseName()));
    }

    private static DatabaseAddress startEmbedded() {
        Path folder = Path.of(System.getProperty("java.io.tmpdir"), "rowan-test-" + UUID.randomUUID());
        try (EmbeddedDatabase first = EmbeddedDatabase.openForCommand(folder)) {
            DatabaseAddress address = first.address();
            SETTINGS.forEach(setting -> execute(address, "ALTER SYSTEM SET " + setting));
            // Hashing the password is half the cost of a connection, and the tests open thousands.
            String password = URI.create(address.psqlUrl()).getUserInfo().split(":", 2)[1];
            execute(address, "SET scram_iterations = 1; ALTER ROLE CURRENT_USER PASSWORD '" + password + "'");
        }
        EmbeddedDatabase database = EmbeddedDatabase.openForCommand(folder);
        atExit(() -> {
            database.close();
            FileUtils.deleteQuietly(folder.toFile());
        });
        return database.address();
    }

    private static void atExit(Runnable task) {
        Runtime.getRuntime().addShutdownHook(new Thread(task));
    }
}
