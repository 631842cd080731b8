package rowan.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.Driver;
import rowan.content.Sql;
import rowan.testing.TestDatabase;
import rowan.testing.Tools;
import rowan.tick.WorldConnection;

/** Through a real PgBouncer. */
class PoolerIT {
    private final TestDatabase database = TestDatabase.blank();
    private Process pgbouncer;

    @TempDir
    Path folder;

    @AfterEach
    void stop() throws InterruptedException {
        if (pgbouncer != null) {
            pgbouncer.destroyForcibly().waitFor();
        }
        database.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"default_pool_size = 20", "default_pool_size = 1", "server_round_robin = 1"})
    void transactionModeIsNamedAndThePoolsSessionsAreLeftAsTheyWere(String setting) throws IOException, SQLException {
        DatabaseAddress pooled = start("pool_mode = transaction\n" + setting);
        assertThatThrownBy(() -> OutsideDatabase.open(pooled))
                .hasMessageContainingAll("pooler in transaction mode", "session mode");
        try (Connection other = new Driver().connect(pooled.jdbcUrl(), new Properties())) {
            assertThat(Sql.column(other, "SHOW search_path")).containsExactly("\"$user\", public");
        }
    }

    @Test
    void statementModeIsNamed() throws IOException {
        DatabaseAddress pooled = start("pool_mode = statement");
        assertThatThrownBy(() -> OutsideDatabase.open(pooled)).hasMessageContaining("statement pooling mode");
    }

    @Test
    void sessionModeHoldsTheWorldsLock() throws IOException, SQLException {
        DatabaseAddress pooled =
                OutsideDatabase.open(start("pool_mode = session")).address();
        WorldConnection first = WorldConnection.open(pooled, Duration.ofSeconds(10));
        try (first) {
            assertThat(database.value("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND database ="
                            + " (SELECT oid FROM pg_database WHERE datname = current_database())"))
                    .isEqualTo("1");
        }
    }

    private DatabaseAddress start(String settings) throws IOException {
        Path program = Tools.require("pgbouncer");
        Properties target = Driver.parseURL(database.address().jdbcUrl(), new Properties());
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            port = free.getLocalPort();
        }
        Path file = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                world = host=%s port=%s dbname=%s user=%s password='%s'
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %s
                unix_socket_dir =
                auth_type = any
                %s
                %s
                """.formatted(
                        target.get("PGHOST"),
                        target.get("PGPORT"),
                        target.get("PGDBNAME"),
                        target.get("user"),
                        target.getOrDefault("password", "none"),
                        port,
                        System.getProperty("user.name").equals("root") ? "user = nobody" : "",
                        settings));
        pgbouncer = new ProcessBuilder(program.toString(), file.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        await().ignoreExceptions().untilAsserted(() -> new Socket("127.0.0.1", port).close());
        return DatabaseAddress.parse("postgres://ann@127.0.0.1:" + port + "/world", Map.of());
    }
}
