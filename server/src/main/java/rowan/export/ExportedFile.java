package rowan.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.database.FileErrors;
import rowan.database.SqlErrors;
import rowan.database.SqlText;

/** The text of an export. Its first line says what it holds, and its second has a checksum that detects edits. */
public record ExportedFile(String text) {
    private static final Pattern AS_OF = Pattern.compile("(?m)^SELECT world\\.exported\\('([^']*)'\\)");

    static ExportedFile of(@Nullable String zone, String body) {
        String title = "-- Written by: rowan content export" + (zone == null ? "" : " --zone " + Literals.text(zone));
        return new ExportedFile(title + "\n" + note(body) + "\n" + body);
    }

    private static String note(String body) {
        CRC32 checksum = new CRC32();
        checksum.update(body.getBytes(UTF_8));
        return "-- It outranks your other files, and you may edit it. Checksum when written: %08x"
                .formatted(checksum.getValue());
    }

    /** Writes the file atomically. It replaces an existing file only if nothing in that would be lost. */
    public void save(Path file, DatabaseAddress address) {
        try {
            if (Files.isDirectory(file)) {
                throw new Problem(file + " is a folder. Name a file in it, such as R__built.sql.");
            }
            if (Files.exists(file) && Files.size(file) > 0) {
                var old = new ExportedFile(SqlText.read(file, file.toString()).replace("\r\n", "\n"));
                if (old.equals(this)) {
                    return;
                }
                checkReplaces(old, file, address);
            }
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                throw new Problem(file + " is not an ordinary file. Leave out --out to write to standard output.");
            }
            Path temporary =
                    target.resolveSibling(".export-" + ProcessHandle.current().pid() + ".tmp");
            Files.createDirectories(Objects.requireNonNull(temporary.getParent()));
            try {
                Files.writeString(temporary, text);
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw new Problem("Cannot write " + file + ": " + FileErrors.describe(e), e);
        }
    }

    private void checkReplaces(ExportedFile old, Path file, DatabaseAddress address) throws IOException {
        String name = String.valueOf(file.getFileName());
        if (!old.title().equals(title())) {
            throw refusal(file, "holds something other than this export", "Choose another name.");
        } else if (name.matches("V\\d.*__.*")) {
            throw refusal(file, "is a V file, which must not change", "Choose another name, such as R__built.sql.");
        } else if (old.asOf().compareTo(asOf()) > 0) {
            throw refusal(file, "has later edits than this world", "Apply it first, or delete it.");
        } else if (old.isEdited() && !hasRunSinceSaved(file, name, address)) {
            throw refusal(file, "has edits that were not applied", "Apply it first, or delete it.");
        }
    }

    private static Problem refusal(Path file, String cause, String nextStep) {
        return new Problem(file + " " + cause + ", so it was left alone. " + nextStep);
    }

    private String title() {
        return text.lines().findFirst().orElse("");
    }

    private String asOf() {
        Matcher call = AS_OF.matcher(text);
        return call.find() ? call.group(1) : "";
    }

    private boolean isEdited() {
        String[] parts = text.split("\n", 3);
        return parts.length < 3 || !parts[1].equals(note(parts[2]));
    }

    private static boolean hasRunSinceSaved(Path file, String name, DatabaseAddress address) throws IOException {
        try (Connection connection = address.connect();
                PreparedStatement query = connection.prepareStatement(
                        "SELECT FROM engine.files WHERE engine.source_name(source) = ? AND ran_at >= ?")) {
            query.setString(1, name);
            query.setTimestamp(2, Timestamp.from(Files.getLastModifiedTime(file).toInstant()));
            try (ResultSet rows = query.executeQuery()) {
                return rows.next();
            }
        } catch (SQLException e) {
            throw new Problem("Cannot export from " + address + ": " + SqlErrors.describe(e), e);
        }
    }
}
