package rowan.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rowan.Versions;
import rowan.testing.PackagedRowan;

/** Runs the launcher in a small checkout, where a stand-in for Maven counts builds and delivers the real jar. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a POSIX shell script")
class LauncherIT {
    @TempDir
    Path home;

    private Path checkout;
    private Path source;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = home.resolve("my checkout");
        source = Files.createDirectories(checkout.resolve("server/src/main")).resolve("V1__a.sql");
        for (Path file : new Path[] {source, checkout.resolve("pom.xml"), checkout.resolve("server/pom.xml")}) {
            Files.createFile(file);
        }
        Files.copy(Path.of("../rowan"), checkout.resolve("rowan"), COPY_ATTRIBUTES);
        Files.copy(Path.of("jvm.options"), checkout.resolve("server/jvm.options"));
        Files.createSymbolicLink(home.resolve("link"), Path.of("my checkout/rowan"));
        Path maven = Files.writeString(home.resolve("mvn"), """
                #!/bin/sh
                echo build | tee -a builds
                sleep 1
                mkdir -p server/target && cp "$REAL_JAR" server/target/new && mv server/target/new server/target/rowan.jar
                """);
        assertThat(maven.toFile().setExecutable(true)).isTrue();
    }

    @Test
    void twoAtOnceBuildOnceAndADeletedFileBuildsAgain() throws Exception {
        Process first = launch();
        assertRuns(launch());
        assertRuns(first);
        assertRuns(launch());
        assertThat(checkout.resolve("builds")).hasContent("build\n");
        Files.delete(source);
        assertRuns(launch());
        assertThat(checkout.resolve("builds")).hasContent("build\nbuild\n");
    }

    @Test
    void theLockOfAKilledBuildIsTakenOver() throws Exception {
        Process gone = launch();
        assertRuns(gone);
        Files.createSymbolicLink(checkout.resolve("target/build.lock"), Path.of(String.valueOf(gone.pid())));
        Files.setLastModifiedTime(checkout.resolve("server/target/rowan.jar"), FileTime.fromMillis(0));
        assertRuns(launch());
        assertThat(checkout.resolve("builds")).hasContent("build\nbuild\n");
    }

    private Process launch() throws IOException {
        ProcessBuilder builder = new ProcessBuilder(home.resolve("link").toString(), "--version");
        builder.environment().put("PATH", home + ":" + System.getenv("PATH"));
        builder.environment().put("REAL_JAR", PackagedRowan.JAR.toString());
        return builder.start();
    }

    private static void assertRuns(Process launcher) throws Exception {
        String out = new String(launcher.getInputStream().readAllBytes(), UTF_8);
        String err = new String(launcher.getErrorStream().readAllBytes(), UTF_8);
        assertThat(launcher.waitFor()).as(err).isZero();
        assertThat(out).isEqualTo("Rowan " + Versions.ROWAN + "\n");
    }
}
