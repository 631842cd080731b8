package rowan.content;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.postgresql.util.ServerErrorMessage;
import rowan.database.ErrorLocator;
import rowan.database.SqlErrors;

/** Finds the file and line behind an error that a deferred constraint raised at commit. */
final class CommitError {
    /** Its column field holds the key, and its table field the name of the file that mentioned it. */
    private static final String KEY_NEVER_DEFINED = "RW001";

    private static final int MAX_FILES_NAMED = 10;

    private CommitError() {}

    static String describe(SQLException failure, List<MigrationFile> ran) {
        String place = SqlErrors.fields(failure)
                .flatMap(error -> mention(error, ran).or(() -> anyMention(error, ran)))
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
                .filter(file -> KEY_NEVER_DEFINED.equals(error.getSQLState())
                        && file.name().equals(error.getTable()))
                .findFirst()
                .map(file -> ErrorLocator.findKey(String.valueOf(error.getColumn()), file.text())
                        .map(offset -> at(file, offset))
                        .orElse(file.path()));
    }

    private static Optional<String> anyMention(ServerErrorMessage error, List<MigrationFile> ran) {
        return ran.stream()
                .flatMap(file -> ErrorLocator.find(error, file.text()).map(offset -> at(file, offset)).stream())
                .findFirst();
    }

    private static String at(MigrationFile file, int offset) {
        return file.path() + ":"
                + (1 + file.text().chars().limit(offset).filter(c -> c == '\n').count());
    }
}
