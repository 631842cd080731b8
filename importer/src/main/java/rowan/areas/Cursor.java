package rowan.areas;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A position in a file's text, with its line number and the record being read. */
final class Cursor {
    static final char END = '\0';
    private static final int QUOTED_LENGTH = 40;

    private final String file;
    private final String text;
    private int position;
    private int line = 1;
    private String subject = "";

    Cursor(String file, String text) {
        this.file = file;
        this.text = text;
    }

    /** Names the record that errors are about, such as "room 3001". */
    void within(String record) {
        subject = record.isEmpty() ? "" : " in " + record;
    }

    SourceLocation origin() {
        boolean pastLastLine = atEnd() && line > 1 && endsInNewline();
        return new SourceLocation(file, pastLastLine ? line - 1 : line);
    }

    boolean atEnd() {
        return position == text.length();
    }

    boolean endsInNewline() {
        return text.endsWith("\n");
    }

    /** The next character, or {@link #END}. */
    char here() {
        return atEnd() ? END : text.charAt(position);
    }

    /** Skips white space, and returns the character after it. */
    char peek() {
        while (Character.isWhitespace(here())) {
            take(1);
        }
        return here();
    }

    String take(int length) {
        String taken = text.substring(position, Math.min(text.length(), position + length));
        position += taken.length();
        for (int at = taken.indexOf('\n'); at >= 0; at = taken.indexOf('\n', at + 1)) {
            line++;
        }
        return taken;
    }

    /** Takes what the pattern matches here, if it does. */
    @Nullable
    Matcher take(Pattern pattern) {
        Matcher matcher = matcher(pattern);
        if (!matcher.lookingAt()) {
            return null;
        }
        take(matcher.end() - position);
        return matcher;
    }

    boolean sees(Pattern pattern) {
        return matcher(pattern).lookingAt();
    }

    /** How far ahead the pattern is, or -1. */
    int distanceTo(Pattern pattern) {
        Matcher matcher = matcher(pattern);
        return matcher.find() ? matcher.start() - position : -1;
    }

    private Matcher matcher(Pattern pattern) {
        return pattern.matcher(text).region(position, text.length());
    }

    String restOfLine() {
        int end = text.indexOf('\n', position);
        return text.substring(position, end < 0 ? text.length() : end);
    }

    String takeLine() {
        String rest = restOfLine();
        take(rest.length() + 1);
        return rest;
    }

    /** Takes a string and the tilde that closes it. */
    String takeString(Pattern closing) {
        if (atEnd()) {
            throw expected("a text ending in ~");
        }
        int length = distanceTo(closing);
        if (length < 0) {
            throw error("the file is cut short" + subject + ": the text that starts here has no closing ~");
        }
        String string = take(length);
        take(1);
        return string;
    }

    Malformed error(String message) {
        return new Malformed(origin().line(), message);
    }

    Malformed expected(String what) {
        return atEnd()
                ? error("the file is cut short" + subject + ": expected " + what)
                : expected(what, origin(), restOfLine());
    }

    Malformed expected(String what, SourceLocation origin, String found) {
        if (text.indexOf('\n', position) < 0 && !endsInNewline() && origin.line() == line) {
            return error("the file is cut short" + subject + ": expected " + what);
        }
        return new Malformed(origin.line(), "expected " + what + subject + ", but found " + quote(found));
    }

    Malformed foreign(String dialect, String sign) {
        return error("this looks like " + dialect + ", which is not supported: " + sign + subject);
    }

    static String quote(String found) {
        String shown = found.strip();
        if (shown.codePointCount(0, shown.length()) > QUOTED_LENGTH) {
            shown = shown.substring(0, shown.offsetByCodePoints(0, QUOTED_LENGTH)) + "...";
        }
        return shown.isEmpty() ? "nothing" : "'" + shown + "'";
    }
}
