package rowan.testing;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Outside programs that tests drive. */
public final class Tools {
    private Tools() {}

    /** Finds a program on PATH, or where Debian puts games. Without it the test is skipped, or fails when CI=true. */
    public static Path require(String program) {
        String missing = program + " is not on PATH. Install it to run this test.";
        String folders = System.getenv().getOrDefault("PATH", "") + File.pathSeparator + "/usr/games";
        return Stream.of(folders.split(File.pathSeparator))
                .flatMap(folder -> Stream.of(Path.of(folder, program), Path.of(folder, program + ".exe")))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst()
                .orElseGet(() ->
                        "true".equals(System.getenv("CI")) ? Assertions.fail(missing) : Assumptions.abort(missing));
    }
}
