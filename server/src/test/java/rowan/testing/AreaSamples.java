package rowan.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The importer's small worlds in each dialect. */
public final class AreaSamples {
    private static final Path FOLDER = Path.of("../importer/src/test/resources/rowan/areas");

    private AreaSamples() {}

    public static Path path(String name) {
        return FOLDER.resolve(name).toAbsolutePath().normalize();
    }

    public static String text(String name) throws IOException {
        return Files.readString(path(name));
    }

    public static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
