package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rowan.content.Sql;
import rowan.database.EmbeddedDatabase;
import rowan.testing.PackagedRowan;

class TestCommandIT extends CommandFixture {
    @Test
    void besideARunningServerItLeavesNothingEvenIfItIsStopped() throws IOException, SQLException {
        Path tests = Files.createDirectories(home.resolve("content/tests"));
        Files.writeString(tests.resolve("1.txt"), """
                query: SELECT count(*) FROM room_components
                    = 0
                sql: SELECT world.room('t/hall')
                players: Ann""");
        Files.writeString(tests.resolve("2.txt"), "sql: SELECT pg_sleep(59)");
        Files.writeString(tests.resolve("3.txt"), "query: SELECT 1");
        try (PackagedRowan server = serve("--world=none", "--backup-every=never");
                EmbeddedDatabase database = EmbeddedDatabase.openForCommand(home.resolve("data"));
                Connection live = database.address().connect();
                PackagedRowan test = PackagedRowan.launch(
                        home,
                        Map.of(),
                        List.of(
                                PackagedRowan.JAVA,
                                "-cp",
                                System.getProperty("java.class.path"),
                                Main.class.getName(),
                                "test"))) {
            await().atMost(Duration.ofMinutes(3))
                    .until(() -> !Sql.column(live, "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'")
                            .isEmpty());

            PackagedRowan.Result result = test.terminate();

            assertThat(result.exit()).isNotZero();
            assertThat(result.out()).isEqualToIgnoringNewLines("PASSED  " + Path.of("content/tests/1.txt"));
            assertThat(Sql.column(live, "SELECT datname FROM pg_database WHERE datname LIKE 'rowan%'"))
                    .containsExactly("rowan");
            assertThat(Sql.column(live, "SELECT name FROM accounts")).isEmpty();
            assertThat(server.process().isAlive()).isTrue();
        }
    }
}
