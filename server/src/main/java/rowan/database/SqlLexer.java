package rowan.database;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds PostgreSQL's quotes, comments and words. A quote or comment that is never closed runs to the end. */
public final class SqlLexer {
    private static final Pattern DOLLAR_TAG = Pattern.compile("\\$(?:[A-Za-z_\\P{ASCII}][\\w\\P{ASCII}]*+)?\\$");

    public enum Kind {
        /** One character of white space. */
        SPACE,
        /** A line comment without its line break, or a block comment. */
        COMMENT,
        UNCLOSED_COMMENT,
        /** A keyword or an unquoted name. */
        WORD,
        /** A string of any form, or a quoted name. */
        QUOTED,
        /** Any other single character. */
        SYMBOL
    }

    /** The end is the offset after its last character. */
    public record Token(Kind kind, int end) {}

    private SqlLexer() {}

    public static Token tokenAt(String sql, int start) {
        char first = sql.charAt(start);
        if (first == '\'' || first == '"') {
            return quoted(sql, start, false);
        }
        if ((first == 'E' || first == 'e') && sql.startsWith("'", start + 1)) {
            return quoted(sql, start + 1, true);
        }
        if (isWordStart(first)) {
            return word(sql, start);
        }
        if (first == '$') {
            return dollarQuoted(sql, start);
        }
        if (sql.startsWith("--", start)) {
            return lineComment(sql, start);
        }
        if (sql.startsWith("/*", start)) {
            return blockComment(sql, start);
        }
        return new Token(Character.isWhitespace(first) ? Kind.SPACE : Kind.SYMBOL, start + 1);
    }

    private static Token quoted(String sql, int start, boolean backslashEscapes) {
        char quote = sql.charAt(start);
        for (int i = start + 1; i < sql.length(); i++) {
            char c = sql.charAt(i);
            boolean doubled = c == quote && i + 1 < sql.length() && sql.charAt(i + 1) == quote;
            if (doubled || (c == '\\' && backslashEscapes)) {
                i++;
            } else if (c == quote) {
                return new Token(Kind.QUOTED, i + 1);
            }
        }
        return new Token(Kind.QUOTED, sql.length());
    }

    private static Token word(String sql, int start) {
        int end = start + 1;
        while (end < sql.length() && isWordPart(sql.charAt(end))) {
            end++;
        }
        return new Token(Kind.WORD, end);
    }

    private static Token dollarQuoted(String sql, int start) {
        Matcher tag = DOLLAR_TAG.matcher(sql).region(start, sql.length());
        if (!tag.lookingAt()) {
            return new Token(Kind.SYMBOL, start + 1);
        }
        int closing = sql.indexOf(tag.group(), tag.end());
        return new Token(
                Kind.QUOTED, closing < 0 ? sql.length() : closing + tag.group().length());
    }

    private static Token lineComment(String sql, int start) {
        int end = start;
        while (end < sql.length() && sql.charAt(end) != '\n' && sql.charAt(end) != '\r') {
            end++;
        }
        return new Token(Kind.COMMENT, end);
    }

    /** Block comments nest. */
    private static Token blockComment(String sql, int start) {
        int depth = 0;
        for (int i = start; i < sql.length(); i++) {
            if (sql.startsWith("/*", i)) {
                depth++;
                i++;
            } else if (sql.startsWith("*/", i)) {
                i++;
                if (--depth == 0) {
                    return new Token(Kind.COMMENT, i + 1);
                }
            }
        }
        return new Token(Kind.UNCLOSED_COMMENT, sql.length());
    }

    private static boolean isWordStart(char c) {
        return c == '_' || c >= 128 || Character.isLetter(c);
    }

    private static boolean isWordPart(char c) {
        return isWordStart(c) || c == '$' || Character.isDigit(c);
    }
}
