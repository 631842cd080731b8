package rowan.backup;

import java.io.IOException;
import java.nio.file.Files;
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

/** When backups are due and which are kept. Their names say when they were taken, so a restart postpones none. */
public record Schedule(Path folder, Duration every, int keep) {
    private static final DateTimeFormatter NAME =
            DateTimeFormatter.ofPattern("'rowan-'uuuuMMdd'T'HHmmss'Z.backup'").withZone(ZoneOffset.UTC);

    /** Makes the folder, and refuses one that cannot be written. */
    public void prepare() {
        try {
            Files.createDirectories(folder);
            Files.delete(Files.createTempFile(folder, ".rowan-", ".probe"));
        } catch (IOException e) {
            throw new Problem(
                    "Cannot write backups to " + folder + ": " + FileErrors.describe(e)
                            + ".\nPut that right, or choose another folder with --backup-dir.",
                    e);
        }
    }

    Path fileFor(Instant time) {
        return folder.resolve(NAME.format(time));
    }

    /** A name from the future, left by a clock that was wrong, does not count. */
    Instant nextDue(Instant now) throws IOException {
        return times().stream()
                .filter(time -> !time.isAfter(now))
                .findFirst()
                .map(time -> time.plus(every))
                .orElse(now);
    }

    /** Deletes the oldest, but never the one just taken nor a file of another name. */
    void prune(Path justTaken) throws IOException {
        List<Path> others = new ArrayList<>(times().stream().map(this::fileFor).toList());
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
