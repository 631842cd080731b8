package rowan.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A server's embedded database comes back at the same address, however it died. */
@EnabledOnOs(OS.LINUX)
class RestartIT {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @Test
    void itIsRestartedWithItsRowsAndStillStopsWithTheServer(@TempDir Path data) throws IOException, SQLException {
        Files.setPosixFilePermissions(data, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path cluster = data.toRealPath().resolve("cluster");
        try (EmbeddedDatabase database = EmbeddedDatabase.openForServer(data)) {
            DatabaseAddress address = database.address();
            value(address, "CREATE TABLE kept AS SELECT 'mug' AS thing; SELECT 1");

            ProcessHandle first = postmaster(cluster);
            List<ProcessHandle> children = first.children().toList();
            first.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
            awaitSuccessor(first, cluster, address);

            // A busy backend outlives its postmaster.
            CompletableFuture<String> busy = CompletableFuture.supplyAsync(() -> value(address, """
                            DO $$ BEGIN WHILE clock_timestamp() < now() + interval '3 min' LOOP END LOOP; END $$"""));
            await().atMost(PATIENCE)
                    .until(() -> value(address, "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'DO %'")
                            .equals("1"));
            ProcessHandle second = postmaster(cluster);
            second.destroyForcibly();
            awaitSuccessor(second, cluster, address);
            assertThat(busy).failsWithin(PATIENCE);
        }
        assertThat(Postmaster.find(cluster)).isEmpty();
    }

    private static void awaitSuccessor(ProcessHandle dead, Path cluster, DatabaseAddress address) {
        await().atMost(PATIENCE)
                .ignoreExceptions()
                .until(() -> postmaster(cluster).pid() != dead.pid()
                        && value(address, "SELECT thing FROM kept").equals("mug"));
    }

    private static ProcessHandle postmaster(Path cluster) throws IOException {
        return ProcessHandle.of(Postmaster.find(cluster).orElseThrow().pid()).orElseThrow();
    }

    private static String value(DatabaseAddress address, String sql) {
        try (Connection connection = address.connect();
                Statement statement = connection.createStatement()) {
            if (!statement.execute(sql)) {
                statement.getMoreResults();
            }
            ResultSet row = statement.getResultSet();
            return row.next() ? row.getString(1) : "";
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
