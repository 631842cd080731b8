package rowan.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import rowan.Problem;
import rowan.importing.Importer.ContentFile;

/** The folder that an import writes to. Each file ends in a checksum, so that a later import can detect edits. */
final class ImportFolder {
    private static final String STAMP = "\n-- Checksum as imported: ";

    private final Path folder;
    private final Map<String, String> changed = new LinkedHashMap<>();
    private final List<String> replaced = new ArrayList<>();

    /** Writes nothing yet, and throws a {@link Problem} if writing would lose someone's work. */
    ImportFolder(Path folder, List<ContentFile> files, boolean overwrite) {
        this.folder = folder;
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new Problem("--out " + folder + " is a file. Give a folder.");
        }
        List<String> edited = new ArrayList<>();
        for (ContentFile file : files) {
            String text = stamped(file.text());
            String present = present(folder.resolve(file.name()));
            if (text.equals(present)) {
                continue;
            }
            changed.put(file.name(), text);
            if (present != null) {
                replaced.add(file.name());
                if (!isAsImported(present)) {
                    edited.add(file.name());
                }
            }
        }
        if (!edited.isEmpty() && !overwrite) {
            throw new Problem("nothing was written, since it would replace files in " + folder
                    + " that were edited or not imported: " + ImportReport.some(edited)
                    + ". Choose another --out or --prefix, or add --overwrite.");
        }
    }

    Path path() {
        return folder;
    }

    int changed() {
        return changed.size();
    }

    List<String> replaced() {
        return replaced;
    }

    /** Writes temporary files first and then renames them, so a full disk leaves no partial file or import. */
    void write() {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try {
                for (Map.Entry<String, String> file : changed.entrySet()) {
                    Files.write(temporary(file.getKey()), file.getValue().getBytes(StandardCharsets.UTF_8));
                }
                for (String name : changed.keySet()) {
                    Files.move(temporary(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
                }
            } finally {
                for (String name : changed.keySet()) {
                    Files.deleteIfExists(temporary(name));
                }
            }
        } catch (IOException failure) {
            throw cannotWrite(folder, "--out", failure);
        }
    }

    static Problem cannotWrite(Path path, String flag, IOException failure) {
        String reason = failure.getMessage();
        if (failure instanceof AccessDeniedException) {
            reason = "permission is denied";
        } else if (failure instanceof FileAlreadyExistsException inTheWay) {
            reason = inTheWay.getFile() + " is not a folder";
        } else if (failure instanceof FileSystemException system) {
            reason = Objects.requireNonNullElse(system.getReason(), "it cannot be made there");
        }
        return new Problem("cannot write " + path + ": " + reason + ". Choose another " + flag + ".", failure);
    }

    private Path temporary(String name) {
        return folder.resolve("." + name + ".part");
    }

    /** Normalises line ends, since Git may have changed them. */
    private static @Nullable String present(Path file) {
        try {
            return Files.exists(file)
                    ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\r\n", "\n")
                    : null;
        } catch (IOException failure) {
            throw cannotWrite(file, "--out", failure);
        }
    }

    private static boolean isAsImported(String text) {
        int stamp = text.lastIndexOf(STAMP);
        return stamp >= 0 && text.equals(stamped(text.substring(0, stamp)));
    }

    private static String stamped(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(StandardCharsets.UTF_8));
        return text + STAMP + HexFormat.of().toHexDigits((int) checksum.getValue()) + "\n";
    }
}
