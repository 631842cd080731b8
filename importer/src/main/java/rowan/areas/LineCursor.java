package rowan.areas;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a Circle file, whose grammar is line-based. */
final class LineCursor {
    static final Pattern ANY_TILDE = Pattern.compile("~");
    static final Pattern LAST_TILDE = Pattern.compile("~[ \\t]*+(?=\\n|\\z)");
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++(?:\\|\\d++){0,64}+(?![\\p{Alnum}|])");

    final Cursor cursor;
    private final Pattern closing;

    LineCursor(Cursor cursor, Pattern closing) {
        this.cursor = cursor;
        this.closing = closing;
    }

    /** Skips empty lines and comments, and returns the first character of the next line. */
    char peek() {
        while (cursor.peek() == '*') {
            cursor.takeLine();
        }
        return cursor.here();
    }

    /** Whether the record is over, because the next one starts or the file ends. */
    boolean atBoundary() {
        char next = peek();
        return next == '#' || next == '$' || next == Cursor.END;
    }

    String string() {
        String string = cursor.takeString(closing);
        cursor.takeLine();
        return string;
    }

    Fields fields(String what) {
        if (peek() == Cursor.END) {
            throw cursor.expected(what);
        }
        SourceLocation origin = cursor.origin();
        String line = cursor.takeLine().strip();
        return new Fields(cursor, origin, what, line, List.of(SPACES.split(line, -1)));
    }

    /** The fields after a line's first letter. */
    Fields arguments(String what) {
        SourceLocation origin = cursor.origin();
        String line = cursor.takeLine().strip();
        return new Fields(
                cursor,
                origin,
                what,
                line,
                List.of(SPACES.split(line.substring(1).strip(), -1)));
    }

    /** The words of a line, and what they should be. */
    record Fields(Cursor cursor, SourceLocation origin, String what, String line, List<String> words) {
        int size() {
            return words.size();
        }

        String word(int index) {
            return checked(index < size() ? words.get(index) : null);
        }

        boolean isNumber(int index) {
            return index < size() && parse(words.get(index)) != null;
        }

        int number(int index) {
            return checked(parse(word(index)));
        }

        long flags(int index) {
            return checked(Numbers.flags(word(index), 'a'));
        }

        /** One word of flags, or tbaMUD's four. */
        long[] flags(int index, boolean wide) {
            return IntStream.range(index, index + (wide ? 4 : 1))
                    .mapToLong(this::flags)
                    .toArray();
        }

        Dice dice(int index) {
            return checked(Numbers.dice(word(index)));
        }

        Malformed wrong() {
            return cursor.expected(what, origin, line);
        }

        /** A comment may follow a number with no space between. */
        private static @Nullable Integer parse(String word) {
            Matcher number = NUMBER.matcher(word);
            return number.lookingAt() ? Numbers.integer(number.group()) : null;
        }

        private <T> T checked(@Nullable T value) {
            if (value == null) {
                throw wrong();
            }
            return value;
        }
    }
}
