package rowan.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.TestDatabase;

class BackupCommandIT {
    private static final String NEXT =
            "ALTER TABLE accounts ADD motto text; UPDATE accounts SET motto = 'I am ' || name";

    @TempDir
    Path folder;

    @Test
    void aLaterReleaseRestoresAndMigratesABackupAndThisOneThenRefusesItsWork() throws Exception {
        String file = folder.resolve("world.backup").toString();
        try (TestDatabase world = TestDatabase.engine();
                TestDatabase later = TestDatabase.blank()) {
            world.execute("SELECT engine.create_account('Ann', 'hash')");
            assertThat(rowan(world, 0, "backup", file)).startsWith("Saved");
            makeLaterRelease();
            assertThat(laterRowan(later, "restore", file)).contains("Restored and verified");
            laterRowan(later, "content", "apply");
            assertThat(later.value("SELECT motto FROM accounts")).isEqualTo("I am Ann");
            assertThat(later.value("SELECT game.link_dead_ms()")).isEqualTo("1");

            for (String command : List.of(
                    "serve",
                    "serve --standby",
                    "reset --yes",
                    "role Ann admin",
                    "db-url",
                    "sql -c VACUUM",
                    "content apply",
                    "content check",
                    "content status",
                    "content export")) {
                assertThat(rowan(later, 1, command.split(" "))).contains("newer Rowan", "V9999__mottoes.sql");
            }
            assertThat(rowan(later, 1, "backup", file)).contains("newer Rowan");
            assertThat(rowan(later, 1, "restore", "--force", file)).contains("newer Rowan");
            assertThat(laterRowan(later, "backup", file)).doesNotContain("Warning");
            assertThat(rowan(world, 1, "restore", "--force", file)).contains("backup from a newer Rowan");
        }
    }

    @Test
    void aLaterReleaseWithNoNewTableIsKnownByItsNumber() {
        try (TestDatabase world = TestDatabase.engine()) {
            world.execute("INSERT INTO migrations.releases VALUES ('0.0.1'), ('100.0.0')");
            assertThat(rowan(world, 1, "content", "apply")).contains("newer Rowan", "100.0.0");
        }
    }

    @Test
    void mistakesMakeNoDataFolder() throws IOException {
        Path data = folder.resolve("data");
        Map<String, String> environment = Map.of("ROWAN_DATA", data.toString());
        String notes = Files.writeString(folder.resolve("notes"), "my notes").toString();
        assertThat(rowan(environment, 1, "restore", notes)).contains("not a Rowan backup");
        assertThat(rowan(environment, 1, "restore", notes + "2")).contains("does not exist");
        assertThat(rowan(environment, 1, "backup", notes + "2")).contains("no world");
        assertThat(rowan(environment, 1, "reset", "--yes")).contains("no world");
        assertThat(rowan(environment, 2, "serve", "--backup-every", "6")).contains("30m, 6h or 1d");
        assertThat(rowan(environment, 2, "serve", "--backup-keep", "0")).contains("from 1 to");
        assertThat(rowan(environment, 1, "serve", "--backup-every", "6h", "--backup-dir", notes))
                .contains("Cannot write backups");
        assertThat(data).doesNotExist();
    }

    /** This release's kernel with one more migration, and one function changed. */
    private void makeLaterRelease() throws IOException {
        Path kernel = folder.resolve("later/db/kernel");
        FileUtils.copyDirectory(new File("../db-migrations/src/main/resources/db/kernel"), kernel.toFile());
        Files.writeString(
                kernel.resolve("functions/R__players.sql"),
                "\nCREATE OR REPLACE FUNCTION game.link_dead_ms() RETURNS bigint IMMUTABLE RETURN 1;",
                StandardOpenOption.APPEND);
        Files.writeString(kernel.resolve("migrations/V9999__mottoes.sql"), NEXT);
    }

    private String laterRowan(TestDatabase database, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                folder.resolve("later") + File.pathSeparator + System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("ROWAN_DB", database.address().jdbcUrl());
        builder.environment().put("ROWAN_BACKUP_DIR", folder.toString());
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private static String rowan(TestDatabase database, int status, String... arguments) {
        return rowan(Map.of("ROWAN_DB", database.address().jdbcUrl()), status, arguments);
    }

    private static String rowan(Map<String, String> environment, int status, String... arguments) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        assertThat(Main.run(environment, writer, writer, arguments))
                .as(output::toString)
                .isEqualTo(status);
        return output.toString();
    }
}
