package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.Versions;
import rowan.testing.PackagedRowan;

class JvmOptionsIT {
    @ParameterizedTest
    @ValueSource(strings = {"-Xmx1g", "-Xmx256m", "-Xmx96m", "-Xms512m"})
    void anyHeapStartsWithoutAWarning(String javaOpts) {
        String classPath = System.getProperty("java.class.path");
        List<String> command =
                List.of(PackagedRowan.JAVA, "@jvm.options", javaOpts, "-cp", classPath, Main.class.getName(), "-V");
        assertThat(PackagedRowan.launch(Path.of("."), Map.of(), command).finish(""))
                .isEqualTo(new PackagedRowan.Result(0, "Rowan " + Versions.ROWAN + System.lineSeparator(), ""));
    }

    /** The test above sees this only when it runs on JDK 25. */
    @Test
    void theOptionThatJdk25RemovedIsNotGiven() throws IOException {
        assertThat(Files.readString(Path.of("jvm.options"))).doesNotContain("PerfDataSamplingInterval");
    }
}
