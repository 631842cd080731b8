package rowan.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.TestDatabase;

class BackupScheduleTest {
    @TempDir
    Path folder;

    @Test
    void theNextIsDueOnePeriodAfterTheNewestThatIsNotFromTheFuture() throws IOException {
        BackupSchedule schedule = new BackupSchedule(folder, Duration.ofHours(6), 2);
        DatabaseIdentity origin = new DatabaseIdentity("1/1");
        Instant now = Instant.parse("2027-01-31T05:00:00Z");
        assertThat(schedule.nextDue(now, origin)).isEqualTo(now);
        touch("rowan-20270130T040000Z.backup", "rowan-20270131T040000Z.backup", "rowan-20990101T000000Z.backup");
        assertThat(schedule.nextDue(now, origin)).isEqualTo("2027-01-31T10:00:00Z");
    }

    @Test
    void theOldestGoOnceANewOneIsTaken() throws IOException {
        touch("rowan-20200101T000000Z.backup", "rowan-20200102T000000Z.backup", "rowan-mine.backup");
        try (TestDatabase world = TestDatabase.engine()) {
            var backups = ScheduledBackups.start(world.address(), new BackupSchedule(folder, Duration.ofDays(1), 2));
            try (backups) {
                await().atMost(Duration.ofMinutes(2))
                        .until(() -> Files.notExists(folder.resolve("rowan-20200101T000000Z.backup")));
            }
        }
        try (var files = Files.list(folder).sorted()) {
            var left = files.toList();
            assertThat(left).hasSize(3).startsWith(folder.resolve("rowan-20200102T000000Z.backup"));
            try (BackupFile taken = BackupFile.open(left.get(1))) {
                assertThat(taken.manifest().rows()).isPositive();
            }
        }
    }

    private void touch(String... names) throws IOException {
        for (String name : names) {
            Files.createFile(folder.resolve(name));
        }
    }
}
