package rowan.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.Problem;

class ServerJarTest {
    @ParameterizedTest
    @CsvSource({"0.1.0, false", "0.2.0-SNAPSHOT, true"})
    void aJarIsRunInPlaceOfThisProgram(String version, boolean takesBackups, @TempDir Path folder) throws IOException {
        ServerJar jar = ServerJar.read(zip(folder, "rowan/build.properties", "rowan=" + version));

        assertThat(jar.version()).isEqualTo(version);
        assertThat(jar.takesBackups()).isEqualTo(takesBackups);
        assertThat(Launch.likeThisProcess(Bench.class, jar, List.of("-Dx=y"))).endsWith("-Dx=y", "-jar", jar.path());
    }

    @Test
    void anyOtherFileIsRefused(@TempDir Path folder) throws IOException {
        String other = zip(folder, "notes.txt", "");
        String text = Files.writeString(folder.resolve("text.jar"), "words").toString();

        assertThatThrownBy(() -> ServerJar.read(other))
                .isInstanceOf(Problem.class)
                .hasMessage(other + " is not a jar of Rowan's.");
        assertThatThrownBy(() -> ServerJar.read(text))
                .isInstanceOf(Problem.class)
                .hasMessageStartingWith("Could not read " + text + " as a jar");
    }

    private static String zip(Path folder, String name, String text) throws IOException {
        Path file = folder.resolve("some.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            out.putNextEntry(new ZipEntry(name));
            out.write(Bytes.of(text));
        }
        return file.toString();
    }
}
