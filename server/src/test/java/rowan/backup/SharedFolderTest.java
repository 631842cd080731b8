package rowan.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.TestDatabase;

/** Two worlds that are started in one working directory have the same backup folder. */
class SharedFolderTest {
    @Test
    void anotherWorldsBackupsNeitherPostponeOursNorAreDeleted(@TempDir Path folder) {
        BackupSchedule schedule = new BackupSchedule(folder, Duration.ofDays(1), 1);
        Path theirs = schedule.fileFor(Instant.now().minusSeconds(60));
        Path ourOld = schedule.fileFor(Instant.now().minus(Duration.ofHours(25)));
        try (TestDatabase other = TestDatabase.engine();
                TestDatabase world = TestDatabase.engine()) {
            Backup.save(other.address(), theirs, warning -> {});
            Backup.save(world.address(), ourOld, warning -> {});
            var backups = ScheduledBackups.start(world.address(), schedule);
            try (backups) {
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> !ourOld.toFile().exists());
            }
        }
        assertThat(theirs).exists();
        assertThat(folder.toFile().list()).hasSize(2);
    }
}
