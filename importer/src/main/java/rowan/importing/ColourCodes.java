package rowan.importing;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rowan.areas.Dialect;

/**
 * The dialects' colour codes. While text is reflowed, each is held as one marker from Unicode's private range, so that
 * it has no width and cannot be confused with the text.
 */
final class ColourCodes {
    private static final char RESET = '\uE000';
    private static final String LETTERS = "rgybmcdop";
    private static final List<String> TAGS =
            List.of("red", "green", "yellow", "blue", "magenta", "cyan", "grey", "orange", "magenta");
    private static final Pattern MARKER = Pattern.compile("[\\uE000-\\uE00F]");

    /** An at sign inside an address such as ann@mill.example is not a code. */
    private static final Pattern TBA =
            Pattern.compile("(?<=\\w)@[\\w-]{2,60}\\.[a-z]{2,}|@([rgybmcwdopaRGYBMCWDOPAn@]|\\[[^\\]\\n]{1,20}])");

    /** A brace that is closed a few words later, as in a range of levels, is not a code. */
    private static final Pattern MERC = Pattern.compile("\\{(?![^{}\\n]{1,20}})([rgybmcwRGYBMCWDxX/{-])");

    /** Some CircleMUD servers write red as /cr, which also occurs in text such as "w/crown". */
    private static final Pattern SLASH = Pattern.compile("/c([a-zA-Z0-9])");

    /** A text uses slash codes only if it starts with one, has a reset code, or has two that follow no word. */
    private static final Pattern SLASH_AT_START_OR_RESET = Pattern.compile("\\A\\s*+/c[rgybmcwRGYBMCW]|/c0");

    private static final Pattern SLASH_AFTER_NO_WORD = Pattern.compile("(?<![\\w/])/c[rgybmcwRGYBMCW]");
    private static final Pattern UNKNOWN_SLASH = Pattern.compile("/c[^\\W_0rgybmcwRGYBMCW]");
    private static final Pattern LOOKS_LIKE_A_CODE = Pattern.compile("(?:/c|[&@{^])[rgybmcwnxRGYBMCW]");
    private static final Pattern LOOKS_LIKE_A_TAG = Pattern.compile("<(?=/?#?\\w*>)");

    private ColourCodes() {}

    static String mark(String text, Dialect dialect) {
        String bare = strip(text);
        if (usesSlashes(bare, dialect)) {
            bare = SLASH.matcher(bare)
                    .replaceAll(code -> meaning(code.group(1).matches("(?i)[rgybmc]") ? code.group(1) : "n"));
        }
        if (dialect == Dialect.CIRCLE) {
            return bare;
        }
        return (dialect == Dialect.TBA ? TBA : MERC)
                .matcher(bare)
                .replaceAll(code ->
                        Matcher.quoteReplacement(code.group(1) == null ? code.group() : meaning(code.group(1))));
    }

    /** Whether it has a code that is taken out, and that stands for none of Rowan's colours. */
    static boolean hasUnknownCode(String text, Dialect dialect) {
        return text.contains("\033[")
                || (usesSlashes(text, dialect) && UNKNOWN_SLASH.matcher(text).find())
                || (dialect == Dialect.TBA
                        && TBA.matcher(text)
                                .results()
                                .anyMatch(code -> code.group().startsWith("@[")));
    }

    /** Whether what is left after marking seems to have another server's codes. One alone is likely to be prose. */
    static boolean seemsToHaveCodes(String marked) {
        return LOOKS_LIKE_A_CODE.matcher(marked).results().skip(1).findAny().isPresent();
    }

    static String strip(String marked) {
        return MARKER.matcher(marked).replaceAll("");
    }

    /** With Rowan's tags for the markers, and nothing else that could be read as a tag. */
    static String tagged(String marked) {
        StringBuilder tagged = new StringBuilder();
        StringBuilder run = new StringBuilder();
        char colour = RESET;
        for (int i = 0; i < marked.length(); i++) {
            char next = marked.charAt(i);
            if (next < RESET || next > RESET + TAGS.size()) {
                run.append(next);
            } else if (next != colour) {
                tagged.append(coloured(run.toString(), colour));
                run.setLength(0);
                colour = next;
            }
        }
        return tagged + coloured(run.toString(), colour);
    }

    private static boolean usesSlashes(String text, Dialect dialect) {
        return !dialect.isMercFamily()
                && (SLASH_AT_START_OR_RESET.matcher(text).find()
                        || SLASH_AFTER_NO_WORD
                                .matcher(text)
                                .results()
                                .skip(1)
                                .findAny()
                                .isPresent());
    }

    private static String coloured(String run, char colour) {
        // Text that looks like a tag may span two runs.
        String text = LOOKS_LIKE_A_TAG
                .matcher(run)
                .replaceAll("<lt>")
                .replaceFirst("<(?=/?#?\\w*\\z)", "<lt>")
                .replace("`", "<bt>");
        return colour == RESET || text.isBlank() ? text : "<" + TAGS.get(colour - RESET - 1) + ">" + text + "</>";
    }

    /** White becomes the default colour, as it would be invisible on a light background. */
    private static String meaning(String code) {
        return switch (code) {
            case "@", "{" -> code;
            case "/" -> "\n";
            case "-" -> "~";
            default -> {
                String letter = code.toLowerCase(Locale.ROOT).replace('a', 'b');
                yield Character.toString(RESET + 1 + LETTERS.indexOf(letter));
            }
        };
    }
}
