package rowan.bench;

import java.io.IOException;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import rowan.Problem;

/** Another build of Rowan, to measure in place of this one. */
public record ServerJar(String path, String version) {
    public static ServerJar read(String path) {
        try (ZipFile jar = new ZipFile(path)) {
            ZipEntry entry = jar.getEntry("rowan/build.properties");
            if (entry == null) {
                throw new Problem(path + " is not a jar of Rowan's.");
            }
            Properties build = new Properties();
            build.load(jar.getInputStream(entry));
            return new ServerJar(path, build.getProperty("rowan", "unknown"));
        } catch (IOException e) {
            throw new Problem("Could not read " + path + " as a jar: " + e.getMessage(), e);
        }
    }

    /** The first release takes none unless asked, and refuses {@code --backup-every never}. */
    boolean takesBackups() {
        return !version.startsWith("0.1.");
    }
}
