package rowan.testing;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.FileUtils;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;
import rowan.database.DatabaseAddress;
import rowan.database.EmbeddedDatabase;

/** The one PostgreSQL of a test JVM: the one at ROWAN_TEST_DB, else a container, else the embedded one. */
final class TestPostgres {
    private static final Set<String> DATABASES = ConcurrentHashMap.newKeySet();
    private static final DatabaseAddress ADMIN = start();

    private TestPostgres() {}

    /** Makes a database with the given options of CREATE DATABASE, and returns its name. */
    static String create(String options) {
        String name = "rowan_test_" + UUID.randomUUID().toString().replace("-", "");
        execute("CREATE DATABASE " + name + " " + options);
        DATABASES.add(name);
        return name;
    }

    static DatabaseAddress address(String name) {
        return ADMIN.withDatabase(name);
    }

    static void drop(String name) {
        if (DATABASES.remove(name)) {
            execute("DROP DATABASE " + name + " WITH (FORCE)");
        }
    }

    private static void execute(String sql) {
        try (Connection connection = ADMIN.connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    private static DatabaseAddress start() {
        String url = System.getenv().getOrDefault("ROWAN_TEST_DB", "");
        if (!url.isEmpty()) {
            atExit(() -> DATABASES.forEach(TestPostgres::drop));
            return DatabaseAddress.parse(url);
        }
        return DockerClientFactory.instance().isDockerAvailable() ? startContainer() : startEmbedded();
    }

    private static DatabaseAddress startContainer() {
        PostgreSQLContainer container = new PostgreSQLContainer("postgres:18");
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
