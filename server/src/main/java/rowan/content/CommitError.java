package rowan.content;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.postgresql.util.ServerErrorMessage;
import rowan.database.SqlErrors;

/** Finds the file and line behind an error that a deferred constraint raised at commit. */
final class CommitError {
    /** Its column field holds the key, and its table field the name of the file that mentioned it. */
    private static final String KEY_NEVER_DEFINED = "RW001";

    private static final int MAX_FILES_NAMED = 10;

    private CommitError() {}

    static String describe(SQLException failure, List<MigrationFile> ran) {
        String place = SqlErrors.fields(failure)
                .filter(error -> KEY_NEVER_DEFINED.equals(error.getSQLState()))
                .flatMap(error -> mention(error, ran))
                .orElseGet(() -> "At the end of "
                        + ran.stream()
                                .limit(MAX_FILES_NAMED)
                                .map(MigrationFile::path)
                                .collect(Collectors.joining(", "))
                        + (ran.size() > MAX_FILES_NAMED ? " and others" : ""));
        return place + ": " + SqlErrors.describe(failure);
    }

    private static Optional<String> mention(ServerErrorMessage error, List<MigrationFile> ran) {
        return ran.stream()
                .filter(file -> file.name().equals(error.getTable()))
                .findFirst()
                .map(file -> file.path() + lineOf(String.valueOf(error.getColumn()), file));
    }

    /** Looks for the key in quotes, so that mill/yard is not found in mill/yard-gate. A computed key has no line. */
    private static String lineOf(String key, MigrationFile file) {
        List<String> lines = file.text().lines().toList();
        List<String> spellings = List.of("'" + key.replace("'", "''") + "'", '"' + key + '"', '$' + key + '$');
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).stripLeading().startsWith("--"))
                .filter(i -> spellings.stream().anyMatch(lines.get(i)::contains))
                .mapToObj(i -> ":" + (i + 1))
                .findFirst()
                .orElse("");
    }
}
