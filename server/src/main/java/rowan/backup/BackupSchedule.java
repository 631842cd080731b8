package rowan.backup;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import rowan.Problem;
import rowan.database.FileErrors;

/**
 * When backups are due and which are kept. The time is in each file's name, so a restart does not delay the next.
 * Backups of other databases in the same folder are ignored.
 */
public record BackupSchedule(Path folder, Duration every, int keep) {
    private static final DateTimeFormatter NAME =
            DateTimeFormatter.ofPattern("'rowan-'uuuuMMdd'T'HHmmss'Z.backup'").withZone(ZoneOffset.UTC);

    public BackupSchedule {
        folder = folder.toAbsolutePath();
    }

    /** Refuses a folder that cannot be created or written. Leaves nothing behind, as the start may still fail. */
    public void check() {
        try {
            Path nearest = folder;
            while (!Files.exists(nearest, LinkOption.NOFOLLOW_LINKS) && nearest.getParent() != null) {
                nearest = nearest.getParent();
            }
            if (!Files.isDirectory(nearest)) {
                throw new FileAlreadyExistsException(nearest.toString());
            }
            Files.delete(Files.createTempFile(nearest, ".rowan-", ".probe"));
        } catch (IOException e) {
            throw new Problem(
                    "Cannot write backups to " + folder + ": " + FileErrors.describe(e)
                            + ".\nPut that right, choose another folder with --backup-dir, or do without them with"
                            + " --backup-every never.",
                    e);
        }
    }

    Path fileFor(Instant time) {
        return folder.resolve(NAME.format(time));
    }

    /** Ignores a file dated in the future, which a wrong clock may have left. */
    Instant nextDue(Instant now, DatabaseIdentity identity) throws IOException {
        return times().stream()
                .filter(time -> !time.isAfter(now) && identity.owns(fileFor(time)))
                .findFirst()
                .map(time -> time.plus(every))
                .orElse(now);
    }

    /** Deletes the oldest scheduled backups, but never the one just taken. */
    void prune(Path justTaken, DatabaseIdentity identity) throws IOException {
        List<Path> others = new ArrayList<>(
                times().stream().map(this::fileFor).filter(identity::owns).toList());
        others.remove(justTaken);
        for (Path old : others.stream().skip(keep - 1L).toList()) {
            Files.deleteIfExists(old);
        }
    }

    /** Newest first. */
    private List<Instant> times() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.flatMap(file -> timeOf(file).stream())
                    .sorted(Comparator.reverseOrder())
                    .toList();
        }
    }

    private static Optional<Instant> timeOf(Path file) {
        try {
            return Optional.of(NAME.parse(file.getFileName().toString(), Instant::from));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
