package rowan.areas;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Small worlds in each dialect, to be read as they are or changed first. */
final class Fixtures {
    static final List<String> DIALECTS = List.of("circle", "tba", "rom", "merc");

    private Fixtures() {}

    static Path path(String name) {
        try {
            return Path.of(Objects.requireNonNull(Fixtures.class.getResource("circle/7.wld"))
                            .toURI())
                    .resolve("../../" + name)
                    .normalize();
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static String text(String name) throws IOException {
        return Files.readString(path(name));
    }

    /** The texts of a dialect's files, by name. */
    static Map<String, String> files(String dialect) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (Stream<Path> files = Files.list(path(dialect))) {
            for (Path file : files.toList()) {
                texts.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return texts;
    }

    static Path write(Path file, String text) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return Files.writeString(file, text);
    }

    static AreaWorld read(Path... sources) {
        return AreaReader.read(List.of(sources));
    }
}
