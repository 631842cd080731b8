package rowan.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import rowan.content.Migrations;
import rowan.testing.RunningServer;
import rowan.testing.TelnetClient;

class SnapshotTest extends BackupFixture {
    @Test
    void playGoesOnAndContentWaitsWhileABackupKeepsToItsMoment() throws IOException, SQLException {
        apply("R__mill.sql", MILL);
        world.execute("CREATE TABLE outside ()");
        write("V1__weight.sql", "ALTER TABLE position_components ADD weight integer");
        CompletableFuture<List<String>> applied = new CompletableFuture<>();
        try (RunningServer server = new RunningServer(world.address(), 0)) {
            TelnetClient ann = server.signUp("Ann");
            // The warning comes while the snapshot is open, and before the sequences and objects are read.
            Manifest saved = Backup.save(world.address(), file(), warning -> {
                applied.completeAsync(
                        () -> Migrations.apply(world.address(), Optional.empty(), Optional.of(content())));
                await().atMost(Duration.ofMinutes(1)).until(() -> isWaiting("rowan content"));
                ann.send("take fig");
                ann.await("You take the fig.");
                world.execute("CREATE TABLE afterwards ()");
                assertThat(applied).isNotDone();
            });
            assertThat(applied.join()).hasSize(1);
            assertThat(saved.objects())
                    .contains("table outside")
                    .doesNotContain("table afterwards", "column position_components.weight");
        }
    }

    private boolean isWaiting(String application) {
        return world.column("SELECT application_name FROM pg_stat_activity"
                        + " WHERE datname = current_database() AND wait_event = 'advisory'")
                .contains(application);
    }
}
