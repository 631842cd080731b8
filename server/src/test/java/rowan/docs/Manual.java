package rowan.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The pages that a reader is given. */
final class Manual {
    static final Path README = Path.of("../README.md");
    static final Path DOCS = Path.of("../docs");
    static final Path MODULES = Path.of("../modules");

    private Manual() {}

    static List<Path> pages() throws IOException {
        try (Stream<Path> files = Stream.concat(Files.walk(DOCS), Files.walk(MODULES))) {
            return Stream.concat(
                            Stream.of(README, Path.of("../content/README.md")),
                            files.filter(file -> file.toString().endsWith(".md"))
                                    .filter(file -> !file.startsWith(MODULES.resolve("target")))
                                    .sorted())
                    .toList();
        }
    }
}
