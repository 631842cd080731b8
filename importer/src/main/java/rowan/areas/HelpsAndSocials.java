package rowan.areas;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Helps and socials, which Circle keeps in files of their own and ROM in sections. */
final class HelpsAndSocials {
    private static final Pattern KEYWORD = Pattern.compile("'([^']*+)'|\"([^\"]*+)\"|(\\S++)");
    private static final Pattern END_OF_HELP = Pattern.compile("(?m)^#(\\d{0,4})[ \\t]*+$");
    private static final int MESSAGES = 8;
    private static final int TBA_MESSAGES = 13;
    private static final int CIRCLE_STAFF_LEVEL = 31;
    private static final int MERC_STAFF_LEVEL = 37;

    private HelpsAndSocials() {}

    static void mercHelps(Tokens tokens, FileContents contents, ZoneBuilder zone) {
        while (!tokens.stopsWithout("0 $~")) {
            SourceLocation origin = tokens.cursor.origin();
            int level = tokens.number("a help's level");
            if (tokens.cursor.peek() == '$') {
                tokens.cursor.take(1);
                tokens.cursor.take(LineCursor.ANY_TILDE);
                return;
            }
            List<String> keywords = keywords(tokens.string());
            String text = tokens.string();
            // A negative level only hides the keywords.
            int least = level < 0 ? -1 - level : level;
            boolean staffOnly = least >= MERC_STAFF_LEVEL;
            contents.unsupportedIf(least > 1 && !staffOnly, origin, "help setting", "least level");
            zone.helps.add(new HelpEntry(origin, keywords, text.startsWith(".") ? text.substring(1) : text, staffOnly));
        }
    }

    static void romSocials(Tokens tokens, FileContents contents, ZoneBuilder zone) {
        Cursor cursor = tokens.cursor;
        while (!tokens.stopsWithout("#0")) {
            SourceLocation origin = cursor.origin();
            String name = tokens.word("a social's name");
            cursor.takeLine();
            List<String> messages = new ArrayList<>();
            while (messages.size() < MESSAGES) {
                String message = message(cursor, name);
                if (message.equals("#")) {
                    break;
                }
                messages.add(message.equals("$") ? "" : message);
            }
            zone.socials.add(social(contents, origin, name, messages));
        }
        cursor.take(Tokens.END_OF_RECORDS);
    }

    static FileContents circleHelps(String file, String text) {
        Cursor cursor = new Cursor(file, text);
        FileContents contents = new FileContents(file);
        ZoneBuilder zone = contents.addZone(cursor.origin(), Dialect.CIRCLE, "help-" + contents.stem());
        while (cursor.peek() != '$' && !cursor.atEnd()) {
            SourceLocation origin = cursor.origin();
            List<String> keywords = keywords(cursor.takeLine());
            int length = cursor.distanceTo(END_OF_HELP);
            if (length < 0) {
                throw cursor.error("the file is cut short: the help that starts here has no closing #");
            }
            String body = cursor.take(length);
            String level = cursor.takeLine().substring(1).strip();
            if (Numbers.integer(level) != null) {
                zone.dialect = Dialect.TBA;
            }
            int least = Objects.requireNonNullElse(Numbers.integer(level), 0);
            contents.unsupportedIf(least > 1 && least < CIRCLE_STAFF_LEVEL, origin, "help setting", "least level");
            zone.helps.add(new HelpEntry(
                    origin,
                    keywords,
                    body,
                    least >= CIRCLE_STAFF_LEVEL || contents.stem().equals("wizhelp")));
        }
        return contents;
    }

    static FileContents circleSocials(String file, String text) {
        Cursor cursor = new Cursor(file, text);
        FileContents contents = new FileContents(file);
        ZoneBuilder zone =
                contents.addZone(cursor.origin(), cursor.peek() == '~' ? Dialect.TBA : Dialect.CIRCLE, "socials");
        boolean tba = zone.dialect == Dialect.TBA;
        while (cursor.peek() != '$' && !cursor.atEnd()) {
            LineCursor.Fields head = new LineCursor(cursor, LineCursor.ANY_TILDE).fields("a social's name and numbers");
            head.number(2);
            int hide = tba ? 2 : 1;
            contents.unsupportedIf(
                    head.isNumber(hide) && head.number(hide) != 0, head.origin(), "social setting", "hiding");
            contents.unsupportedIf(
                    IntStream.range(hide + 1, head.size())
                            .anyMatch(index -> head.isNumber(index) && head.number(index) != 0),
                    head.origin(),
                    "social setting",
                    "least position or level");
            String name = head.word(0).replace("~", "");
            List<String> messages = new ArrayList<>();
            while (messages.size() < (tba ? TBA_MESSAGES : MESSAGES)) {
                String message = message(cursor, name);
                messages.add(message.startsWith("#") ? "" : message);
                if (!tba && messages.size() == 3 && message.startsWith("#")) {
                    break;
                }
            }
            zone.socials.add(social(contents, head.origin(), name, messages));
        }
        return contents;
    }

    private static String message(Cursor cursor, String social) {
        if (cursor.peek() == Cursor.END) {
            throw cursor.expected("a message of the social " + Cursor.quote(social));
        }
        return cursor.takeLine().strip();
    }

    private static Social social(FileContents contents, SourceLocation origin, String name, List<String> written) {
        List<String> lines = new ArrayList<>(written);
        lines.addAll(Collections.nCopies(MESSAGES, ""));
        // The sixth message is for an absent target, which Rowan's parser reports itself.
        contents.unsupportedIf(!lines.get(5).isEmpty(), origin, "social setting", "message for an absent target");
        contents.unsupportedIf(
                lines.stream().skip(MESSAGES).anyMatch(line -> !line.isEmpty()),
                origin,
                "social setting",
                "messages for body parts and objects");
        return new Social(
                origin,
                name.toLowerCase(Locale.ROOT),
                lines.get(0),
                lines.get(1),
                lines.get(2),
                lines.get(3),
                lines.get(4),
                lines.get(6),
                lines.get(7));
    }

    private static List<String> keywords(String line) {
        return KEYWORD.matcher(line)
                .results()
                .map(word -> word.group(3) != null
                        ? word.group(3)
                        : word.group().substring(1, word.group().length() - 1))
                .map(word -> word.strip().toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .distinct()
                .toList();
    }
}
