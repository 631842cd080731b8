package rowan.importing;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What things are called, and the words that find them. */
final class EntityNames {
    static final int MAX_LENGTH = 200;
    private static final int MAX_KEYWORDS = 30;
    private static final Pattern ARTICLE = Pattern.compile("^(A|An|The|Some) ");
    private static final Pattern MARKS = Pattern.compile("\\p{M}|'");
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Set<String> FILLERS = Set.of("a", "an", "the", "of", "and");

    private EntityNames() {}

    /** A short description as it stands in the middle of a sentence. */
    static String of(String line, String otherwise) {
        String name =
                ARTICLE.matcher(line).replaceFirst(article -> article.group().toLowerCase(Locale.ROOT));
        name = cut(name.replaceFirst("(?<=\\p{Ll}{3})\\.$", ""), MAX_LENGTH).strip();
        return name.isEmpty() ? otherwise : name;
    }

    /** "a rat" for "the rat", so that a room can show "three rats". */
    static String countable(String name) {
        if (!name.startsWith("the ") || name.matches(".*[^su]s")) {
            return name;
        }
        String rest = name.substring("the ".length());
        return (rest.matches("(?i)([aeio]|u(?!ni|s[eu])|hon|hour).*") ? "an " : "a ") + rest;
    }

    static List<String> keywords(String written) {
        return words(written)
                .map(word -> cut(word, MAX_LENGTH / 4))
                .distinct()
                .limit(MAX_KEYWORDS)
                .toList();
    }

    static boolean losesKeywords(String written) {
        return !words(written).distinct().toList().equals(keywords(written));
    }

    private static Stream<String> words(String written) {
        return Stream.of(fold(written).split(" ")).filter(word -> !word.isEmpty() && !FILLERS.contains(word));
    }

    /** The components by which a thing is named, found and shown in a room. */
    static Json components(Json name, List<String> keywords, String roomLine) {
        Json components = Json.of("name", name);
        if (!keywords.isEmpty()) {
            components.with("noun", Json.of("words", keywords));
        }
        return components.text("notable", roomLine);
    }

    /** Lower-case words with single spaces between them, and no accents or punctuation. */
    static String fold(String text) {
        String bare =
                MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
        return NOT_A_WORD.matcher(bare.toLowerCase(Locale.ROOT)).replaceAll(" ").strip();
    }

    static String cut(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length));
    }

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
