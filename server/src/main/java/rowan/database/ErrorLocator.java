package rowan.database;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.util.ServerErrorMessage;

/** Finds, in a script, the word that an error complains of when PostgreSQL gives no position for it. */
public final class ErrorLocator {
    private static final Pattern QUOTED =
            Pattern.compile("(?<!\\w)'([^']{1,200})'|\"([^\"]{1,200})\"|(\\{[^{}]{1,200}})");

    private static final Pattern COMMENT_LINE = Pattern.compile("(?m)^[ \\t]*+--.*");

    private ErrorLocator() {}

    /** The offset in the text of the most specific thing that the error names. */
    public static Optional<Integer> find(ServerErrorMessage error, String text) {
        String code = withoutComments(text);
        return suspects(error).stream()
                .flatMap(word -> offsetOf(word, code).stream())
                .findFirst();
    }

    /** Also finds a key that is not written out: a prefab's, a portal's, or one that is computed from its start. */
    public static Optional<Integer> findKey(String key, String text) {
        String code = withoutComments(text);
        Optional<Integer> found = offsetOf(key, code)
                .or(() -> offsetOf(key.replaceFirst("^(prefab|skill|calling|verb|quest)/", ""), code));
        for (int end = key.length() - 1; found.isEmpty() && end > 0; end--) {
            found = first("'" + Pattern.quote(key.substring(0, end)) + "('\\s*\\|\\||%s)", code);
        }
        return found.or(() -> offsetOf(key.replaceFirst(".*:", ""), code));
    }

    /**
     * The words to look for, last first, since a message ends with its most specific. After a semicolon it lists the
     * valid values, which are ignored.
     */
    private static List<String> suspects(ServerErrorMessage error) {
        List<String> words = new ArrayList<>();
        Matcher quoted = QUOTED.matcher(String.valueOf(error.getMessage()).split("; ", 2)[0]);
        while (quoted.find()) {
            words.add(quoted.group(quoted.group(1) != null ? 1 : quoted.group(2) != null ? 2 : 3));
        }
        Collections.reverse(words);
        // A constraint is named after its field: population_is_0_to_1000.
        for (String name = error.getConstraint(); name != null && name.contains("_"); ) {
            name = name.substring(0, name.lastIndexOf('_'));
            words.add(name);
        }
        return words;
    }

    /** Prefers a quoted match, so that the key mill/yard is found neither in mill/yard-gate nor in prose. */
    private static Optional<Integer> offsetOf(String word, String code) {
        String written = Pattern.quote(word.replace("'", "''"));
        return first("(?<=['\"$])" + written + "['\"$]", code)
                .or(() -> first("(?<![\\w/-])" + written + "\\s*=>", code))
                .or(() -> first("(?<![\\w/-])" + written + "(?![\\w/:-])", code));
    }

    private static Optional<Integer> first(String regex, String code) {
        Matcher matcher = Pattern.compile(regex).matcher(code);
        return matcher.find() ? Optional.of(matcher.start()) : Optional.empty();
    }

    private static String withoutComments(String text) {
        return COMMENT_LINE
                .matcher(text)
                .replaceAll(line -> " ".repeat(line.group().length()));
    }
}
