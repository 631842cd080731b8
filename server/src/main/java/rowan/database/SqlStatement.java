package rowan.database;

import java.sql.SQLException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postgresql.util.ServerErrorMessage;

/**
 * One statement of a script.
 *
 * @param line where it starts, counted from 1
 * @param words its first few words outside quotes and brackets, in upper case
 * @param copyRows the rows that follow a {@code COPY … FROM STDIN}
 */
public record SqlStatement(String text, int line, List<String> words, String copyRows) {
    private static final Pattern LINE_IN_BLOCK = Pattern.compile("function inline_code_block line (\\d+)");
    private static final Pattern LINE_IN_COPY = Pattern.compile("COPY \\S+, line (\\d+)");
    private static final Pattern LINE_IN_JSON = Pattern.compile("^JSON data, line (\\d+)");
    private static final Pattern BODY_QUOTE = Pattern.compile("[$']");

    public boolean startsWith(String... first) {
        return words.size() >= first.length && words.subList(0, first.length).equals(List.of(first));
    }

    public boolean controlsTransaction() {
        return startsWith("PREPARE", "TRANSACTION")
                || Stream.of("BEGIN", "START", "COMMIT", "END", "ROLLBACK", "ABORT", "SAVEPOINT", "RELEASE")
                        .anyMatch(this::startsWith);
    }

    public boolean copiesIn() {
        return startsWith("COPY") && words.contains("STDIN");
    }

    public boolean copiesOut() {
        return startsWith("COPY") && words.contains("STDOUT");
    }

    /** The line of the script that an error of this statement points at, or else the statement's first. */
    public int lineOf(SQLException failure) {
        return SqlErrors.fields(failure).map(this::lineOf).orElse(line);
    }

    private int lineOf(ServerErrorMessage error) {
        if (error.getPosition() > 0) {
            // PostgreSQL counts characters, not Java's UTF-16 units.
            int characters = Math.min(error.getPosition() - 1, text.codePointCount(0, text.length()));
            Matcher inJson = LINE_IN_JSON.matcher(String.valueOf(error.getWhere()));
            return lineAt(text.offsetByCodePoints(0, characters))
                    + (inJson.find() ? Integer.parseInt(inJson.group(1)) - 1 : 0);
        }
        String context = String.valueOf(error.getWhere());
        Matcher inBlock = LINE_IN_BLOCK.matcher(context);
        Matcher body = BODY_QUOTE.matcher(text);
        if (startsWith("DO") && inBlock.find() && body.find()) {
            return lineAt(body.start()) + Integer.parseInt(inBlock.group(1)) - 1;
        }
        Matcher inCopy = LINE_IN_COPY.matcher(context);
        return copiesIn() && inCopy.find()
                ? lineAt(text.length()) + Integer.parseInt(inCopy.group(1))
                : lineAt(ErrorLocator.find(error, text).orElse(0));
    }

    /** The line of the script that has this offset of the text. */
    public int lineAt(int offset) {
        return line + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    }
}
