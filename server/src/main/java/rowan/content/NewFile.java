package rowan.content;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.flywaydb.core.api.MigrationVersion;
import rowan.Problem;
import rowan.database.FileErrors;
import rowan.rules.Resources;

/** Writes a starting file. Its examples are comments, since a watching server would apply them for good. */
public final class NewFile {
    private NewFile() {}

    /** Writes an R__ file, or for {@code once} a V file with the next version. */
    public static Path write(Path folder, String name, boolean once) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("^(R|V[\\d.]+)__|\\.sql$|['’]", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "_")
                .replaceAll("^_|_$", "");
        if (words.isEmpty()) {
            throw new Problem("The name needs a letter or a digit, as in: rowan content new mill");
        }
        List<MigrationFile> others =
                Files.exists(folder) ? MigrationFolder.read(folder, Content.moduleFolders(folder)) : List.of();
        Path path = folder.resolve((once ? "V" + nextVersion(others) : "R") + "__" + words + ".sql");
        String text = Resources.read("rowan/content/" + (once ? "once" : "repeatable") + ".sql")
                .replace("ZONE", words.replace('_', '-'));
        MigrationFile file =
                MigrationFile.of(path.toString(), path.getFileName().toString(), text);
        for (MigrationFile other : others) {
            if (other.identity().equals(file.identity())) {
                throw new Problem(other.path() + " exists already. Edit it, or choose another name.");
            }
        }
        try {
            Files.createDirectories(folder);
            return Files.writeString(path, text, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new Problem("Cannot write " + path + ": " + FileErrors.describe(e), e);
        }
    }

    private static BigInteger nextVersion(List<MigrationFile> files) {
        return files.stream()
                .map(MigrationFile::version)
                .filter(Objects::nonNull)
                .map(MigrationVersion::getMajor)
                .reduce(BigInteger.ZERO, BigInteger::max)
                .add(BigInteger.ONE);
    }
}
