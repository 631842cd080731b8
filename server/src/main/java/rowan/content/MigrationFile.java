package rowan.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.flywaydb.core.api.MigrationVersion;
import org.jspecify.annotations.Nullable;
import rowan.Problem;

/**
 * A well-named migration and its text.
 *
 * @param path how messages name it
 * @param name the bare file name
 * @param version null for a repeatable file
 */
record MigrationFile(String path, String name, @Nullable MigrationVersion version, String description, String text) {
    static final Comparator<MigrationFile> RUNNING_ORDER = Comparator.comparing(
                    (MigrationFile file) -> Objects.requireNonNullElse(file.version(), MigrationVersion.LATEST))
            .thenComparing(MigrationFile::description);

    private static final Pattern NAME = Pattern.compile("(?:V(\\d+(?:[._]\\d+)*)|R)__(.+)\\.sql");
    private static final int MAX_NAME_LENGTH = 200;
    private static final int MAX_VERSION_LENGTH = 50;

    static MigrationFile of(String path, String name, String text) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new Problem(path + ": this is not a migration's name, so the file would never run: " + fault(name)
                    + ".\nName it like V1__mill.sql (runs once) or R__mill.sql (runs whenever it changes)."
                    + " To set it aside, start its name with a dot.");
        }
        String version = parts.group(1);
        if (name.length() > MAX_NAME_LENGTH || (version != null && version.length() > MAX_VERSION_LENGTH)) {
            throw new Problem("%s: a name may have %d characters and its version %d. Shorten it."
                    .formatted(path, MAX_NAME_LENGTH, MAX_VERSION_LENGTH));
        }
        return new MigrationFile(
                path,
                name,
                version == null ? null : MigrationVersion.fromVersion(version),
                parts.group(2).replace('_', ' '),
                text);
    }

    private static String fault(String name) {
        if (!name.endsWith(".sql")) {
            return "it must end in .sql, in small letters and with nothing after";
        }
        if (name.matches("(v\\d|r_).*")) {
            return "its first letter must be a capital";
        }
        if (name.matches("R\\d.*")) {
            return "an R file has no version";
        }
        return name.matches("(V\\d|R[_ -]).*")
                ? "it needs two underscores, and a description after them"
                : "it must start with V and a version, or with R";
    }

    /** What Flyway knows it by: its version, or else its description. */
    Object identity() {
        return version == null ? description : version;
    }

    /** Ignores space at the end, which editors add and remove unasked. */
    int checksum() {
        CRC32 crc = new CRC32();
        crc.update(text.stripTrailing().getBytes(UTF_8));
        return (int) crc.getValue();
    }
}
