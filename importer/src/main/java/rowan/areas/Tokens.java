package rowan.areas;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a Merc or ROM file, in which line breaks matter only before comments. */
final class Tokens {
    static final Pattern END_OF_RECORDS = Pattern.compile("#0++(?!\\S)");
    private static final Pattern WORD = Pattern.compile("'([^'\\n]*+)'|\"([^\"\\n]*+)\"|(\\S++)");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++(?:\\|[-+]?\\d++){0,64}+(?![\\p{Alnum}|~])");
    private static final Pattern NUMBER_ON_LINE = Pattern.compile("[ \\t]++-?\\d{1,9}(?![^\\s*])");
    private static final Pattern DICE = Pattern.compile("-?\\d++ *+[dD] *+-?\\d++(?: *+\\+ *+-?\\d++|-\\d++)?");
    private static final Pattern PLACEHOLDER = Pattern.compile("#?(?:QQ|XX|ZZ|YY)\\d++", Pattern.CASE_INSENSITIVE);
    private static final Pattern LETTERED_VNUM = Pattern.compile("#[A-Za-z]{1,3}\\d++");

    final Cursor cursor;

    Tokens(Cursor cursor) {
        this.cursor = cursor;
    }

    static Malformed notARecord(Cursor cursor, String what) {
        if (cursor.sees(PLACEHOLDER) || cursor.sees(LETTERED_VNUM)) {
            return cursor.error(
                    "this file is a template: give it real vnums in place of " + Cursor.quote(cursor.restOfLine()));
        }
        return cursor.expected(what);
    }

    /** Merc 2.2's programs, which follow their mobile. Some Circle worlds have them too. */
    static void inlinePrograms(Cursor cursor, FileContents contents) {
        while (cursor.peek() == '>') {
            SourceLocation origin = cursor.origin();
            String kind =
                    cursor.takeString(LineCursor.ANY_TILDE).substring(1).strip().split("\\s", 2)[0];
            if (!kind.equals("in_file_prog")) {
                cursor.takeString(LineCursor.ANY_TILDE);
            }
            contents.unsupported(origin, "script", kind);
        }
        if (cursor.here() == '|') {
            cursor.take(1);
        }
    }

    /** Skips comments, and returns the first character of the next token. */
    char peek() {
        while (cursor.peek() == '*') {
            cursor.takeLine();
        }
        return cursor.here();
    }

    /** Whether a section stops here without its terminator, at a {@code #} or at the end of a file's last line. */
    boolean stopsWithout(String terminator) {
        if (peek() == Cursor.END && !cursor.endsInNewline()) {
            throw cursor.expected("the section's closing " + terminator);
        }
        return cursor.here() == '#' || cursor.atEnd();
    }

    String string() {
        cursor.peek();
        return cursor.takeString(LineCursor.ANY_TILDE);
    }

    String word(String what) {
        cursor.peek();
        Matcher word = cursor.take(WORD);
        if (word == null) {
            throw cursor.expected(what);
        }
        return word.group(3) != null
                ? word.group(3)
                : word.group().substring(1, word.group().length() - 1);
    }

    boolean seesNumber() {
        cursor.peek();
        return cursor.sees(NUMBER);
    }

    int number(String what) {
        cursor.peek();
        SourceLocation origin = cursor.origin();
        Matcher written = cursor.take(NUMBER);
        if (written == null) {
            throw notARecord(cursor, what);
        }
        return checked(Numbers.integer(written.group()), what, origin, written.group());
    }

    @Nullable
    Integer numberOnThisLine() {
        Matcher written = cursor.take(NUMBER_ON_LINE);
        return written == null ? null : Numbers.integer(written.group().strip());
    }

    long flags(String what) {
        cursor.peek();
        SourceLocation origin = cursor.origin();
        String word = word(what);
        return checked(Numbers.flags(word, 'A'), what, origin, word);
    }

    Dice dice(String what) {
        cursor.peek();
        SourceLocation origin = cursor.origin();
        Matcher written = cursor.take(DICE);
        if (written == null) {
            throw cursor.expected(what + " such as 2d6+3");
        }
        return checked(Numbers.dice(written.group().replace(" ", "")), what, origin, written.group());
    }

    /** Takes the letter that opens a part of a record, and says where it was. */
    SourceLocation letter() {
        SourceLocation origin = cursor.origin();
        cursor.take(1);
        return origin;
    }

    Extra extra() {
        letter();
        return new Extra(string(), string());
    }

    private <T> T checked(@Nullable T value, String what, SourceLocation origin, String written) {
        if (value == null) {
            throw cursor.expected(what, origin, written);
        }
        return value;
    }
}
