package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.backup.BackupFile;
import rowan.content.Release;
import rowan.testing.PackagedRowan;
import rowan.testing.TestDatabase;

class DefaultBackupsIT extends CommandFixture {
    private static final String RUNS_OF_NEW_FILE = "SELECT count(applied -> 'R__spelling.sql') FROM engine.modules";

    private final TestDatabase world = TestDatabase.engine();

    @AfterEach
    void dropDatabase() {
        world.close();
    }

    @Test
    void aServerBacksUpBeforeItUpgradesAndAgainOnceStartedAndSaysWhere() throws IOException {
        makeOlder();
        try (PackagedRowan server = serve("--db=" + world.address().jdbcUrl(), "--backup-keep=1")) {
            assertThat(server.out()).contains("every 1d in " + home.toRealPath().resolve("backups"));
            await().atMost(Duration.ofMinutes(2)).until(() -> server.err().contains(" rows to "));
        }
        assertThat(backups()).hasSize(2);
        assertThat(backups().get(0).getFileName().toString()).matches("rowan-\\d{8}T\\d{6}Z\\.backup");
        assertThat(releaseOf(backups().get(1)).version()).isEqualTo("0.0.9");
        for (Path file : backups()) {
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"content apply", "reset --yes"})
    void aCommandThatUpgradesBacksUpOnce(String command) {
        makeOlder();
        String output = rowan(world, 0, command.split(" "));
        assertThat(backups()).hasSize(1);
        assertThat(output).contains(backups().get(0).toString());
        assertThat(releaseOf(backups().get(0)).version()).isEqualTo("0.0.9");
        assertThat(world.value(RUNS_OF_NEW_FILE)).isEqualTo("1");

        rowan(world, 0, "content", "apply");
        assertThat(backups()).hasSize(1);
    }

    @Test
    void anUpgradeThatKeepsFailingKeepsOneBackupAndALaterUpgradeGetsItsOwn() {
        makeOlder();
        world.execute("ALTER TABLE engine.modules ADD CONSTRAINT broken CHECK (false) NOT VALID");
        rowan(world, 1, "content", "apply");
        rowan(world, 1, "content", "apply");
        world.execute("ALTER TABLE engine.modules DROP CONSTRAINT broken");
        rowan(world, 0, "content", "apply");
        assertThat(backups()).hasSize(1);

        rowan(world, 0, "restore", "--force", backups().get(0).toString());
        assertThat(world.value(RUNS_OF_NEW_FILE)).isEqualTo("0");
        rowan(world, 0, "content", "apply");
        assertThat(backups()).hasSize(2);
    }

    @Test
    void withNowhereToBackUpNothingIsUpgradedUnlessBackupsAreOff() throws IOException {
        makeOlder();
        Files.writeString(home.resolve("backups"), "a file in the way");
        assertThat(rowan(world, 1, "content", "apply")).contains("Cannot write backups", "--backup-every never");
        assertThat(world.value(RUNS_OF_NEW_FILE)).isEqualTo("0");

        Files.delete(home.resolve("backups"));
        try (PackagedRowan server = serve("--db=" + world.address().jdbcUrl(), "--backup-every=never")) {
            assertThat(server.out()).contains("Backups are off");
        }
        assertThat(world.value(RUNS_OF_NEW_FILE)).isEqualTo("1");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void theBackupOfAReleasedWorldNamesOnlyThatReleasesFiles() {
        rowan(world, 0, "restore", "--force", RELEASE_BACKUP);
        world.execute("DELETE FROM migrations.engine_history WHERE script LIKE '%spelling%'");
        rowan(world, 0, "content", "apply");
        assertThat(backups().stream().map(DefaultBackupsIT::releaseOf).toList())
                .isEqualTo(List.of(releaseOf(Path.of(RELEASE_BACKUP))));
    }

    /** As an earlier release, which lacked one file, would have left it. */
    private void makeOlder() {
        world.execute("""
                UPDATE migrations.releases SET version = '0.0.9';
                UPDATE engine.modules SET applied = applied - 'R__spelling.sql'""");
    }

    private static Release releaseOf(Path file) {
        try (BackupFile backup = BackupFile.open(file)) {
            return backup.manifest().release();
        }
    }
}
