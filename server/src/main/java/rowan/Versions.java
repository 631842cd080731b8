package rowan;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;

/** The versions that Maven wrote into this build. */
public final class Versions {
    public static final String ROWAN = read("rowan");
    public static final String EMBEDDED_POSTGRES = read("postgres");

    private Versions() {}

    private static String read(String name) {
        try (InputStream in = Versions.class.getResourceAsStream("build.properties")) {
            Properties versions = new Properties();
            versions.load(in);
            return Objects.requireNonNull(versions.getProperty(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
