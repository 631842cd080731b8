package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import rowan.database.EmbeddedDatabase;
import rowan.testing.PackagedRowan;
import rowan.testing.TelnetClient;

@EnabledOnOs(OS.LINUX)
class MovedFolderIT extends CommandFixture {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @Test
    void postgresStopsWithItsLastUserWhereverTheFolderHasGone() throws IOException, SQLException {
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path data = home.resolve("data");
        Path moved = home.resolve("moved");
        try (PackagedRowan server = serve("--backup-every=never");
                TelnetClient ann = TelnetClient.connect(server.telnetPort())) {
            ann.send("create Ann hazelnuts");
            ann.await("Exits:");
            Files.move(data, moved);
            Files.createDirectory(data);
            await().atMost(PATIENCE).until(() -> !server.process().isAlive());
            assertThat(ann.awaitClosed()).contains("The server is stopping");
            assertThat(server.finish("").exit()).isEqualTo(1);
            assertThat(server.err()).contains("has been moved", "--data");
        }
        assertThat(data).isEmptyDirectory();
        assertThat(moved.resolve("cluster/postmaster.pid")).doesNotExist();

        // After a kill it is the watchdog that must find the folder.
        String classPath = System.getProperty("java.class.path");
        PackagedRowan holder = PackagedRowan.launch(
                home,
                Map.of(),
                List.of(
                        PackagedRowan.JAVA,
                        "-cp",
                        classPath,
                        Main.class.getName(),
                        "db-url",
                        "--hold",
                        "--data=moved"));
        holder.awaitOutput(Pattern.compile("postgres"));
        Path again = Files.move(moved, home.resolve("again"));
        holder.kill();
        await().atMost(PATIENCE).until(() -> Files.notExists(again.resolve("cluster/postmaster.pid")));

        try (EmbeddedDatabase database = EmbeddedDatabase.openForCommand(again);
                Connection connection = database.address().connect();
                ResultSet finished =
                        connection.createStatement().executeQuery("SELECT finished FROM migrations.setup")) {
            assertThat(finished.next() && finished.getBoolean(1)).isTrue();
        }
    }
}
