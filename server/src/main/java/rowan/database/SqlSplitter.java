package rowan.database;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a script into statements where psql would, keeping each one's line. Whatever is left open runs to the end of
 * the script, for PostgreSQL to name.
 */
public final class SqlSplitter {
    private static final int WORDS_KEPT = 8;
    private static final Pattern DOLLAR_TAG = Pattern.compile("\\$(?:[A-Za-z_\\P{ASCII}][\\w\\P{ASCII}]*+)?\\$");
    private static final Pattern END_OF_ROWS = Pattern.compile("^\\\\\\.$", Pattern.MULTILINE | Pattern.UNIX_LINES);

    private final String script;
    private int at;
    private int line;
    private int lineCountedTo;

    private SqlSplitter(String script, int firstLine) {
        this.script = script;
        this.line = firstLine;
    }

    public static List<SqlStatement> split(String script) {
        return split(script, 1);
    }

    public static List<SqlStatement> split(String script, int firstLine) {
        SqlSplitter splitter = new SqlSplitter(script, firstLine);
        List<SqlStatement> statements = new ArrayList<>();
        while (splitter.skipToStatement()) {
            statements.add(splitter.readStatement());
        }
        return statements;
    }

    /** Whether a further line would start a new statement. */
    public static boolean isComplete(String script) {
        List<SqlStatement> statements = split(script + "\nnext");
        return statements.get(statements.size() - 1).text().equals("next");
    }

    private boolean skipToStatement() {
        while (at < script.length()) {
            if (script.charAt(at) == ';' || isSpace(script.charAt(at))) {
                at++;
            } else if (!skipComment()) {
                return true;
            }
        }
        return false;
    }

    private SqlStatement readStatement() {
        int start = at;
        List<String> words = new ArrayList<>();
        String lastWord = "";
        int brackets = 0;
        // Inside BEGIN ATOMIC … END, the body of a function, a semicolon ends nothing.
        int blocks = 0;
        while (at < script.length() && (script.charAt(at) != ';' || brackets > 0 || blocks > 0)) {
            char c = script.charAt(at);
            if (isWordStart(c)) {
                String word = readWord();
                if (word.equals("E") && script.startsWith("'", at)) {
                    skipQuoted('\'', true);
                } else if (brackets == 0) {
                    if ((word.equals("ATOMIC") && lastWord.equals("BEGIN")) || (blocks > 0 && word.equals("CASE"))) {
                        blocks++;
                    } else if (blocks > 0 && word.equals("END")) {
                        blocks--;
                    }
                    if (words.size() < WORDS_KEPT) {
                        words.add(word);
                    }
                    lastWord = word;
                }
            } else if (c == '\'' || c == '"') {
                skipQuoted(c, false);
            } else if (script.startsWith("/*", at) && endOfBlockComment() < 0) {
                at = script.length();
            } else if (!skipComment() && !skipDollarQuoted()) {
                brackets = Math.max(0, brackets + (c == '(' ? 1 : c == ')' ? -1 : 0));
                at++;
            }
        }
        var statement = new SqlStatement(script.substring(start, at).stripTrailing(), lineAt(start), words, "");
        return statement.copiesIn()
                ? new SqlStatement(statement.text(), statement.line(), words, readCopyRows())
                : statement;
    }

    private String readWord() {
        int start = at;
        while (at < script.length() && isWordPart(script.charAt(at))) {
            at++;
        }
        return script.substring(start, at).toUpperCase(Locale.ROOT);
    }

    private String readCopyRows() {
        skipPast("\n", at);
        int start = at;
        Matcher end = END_OF_ROWS.matcher(script);
        boolean marked = end.find(start);
        at = marked ? end.end() : script.length();
        return script.substring(start, marked ? end.start() : at);
    }

    private void skipQuoted(char quote, boolean backslashEscapes) {
        for (at++; at < script.length(); at++) {
            char c = script.charAt(at);
            boolean doubled = c == quote && at + 1 < script.length() && script.charAt(at + 1) == quote;
            if (doubled || (c == '\\' && backslashEscapes)) {
                at++;
            } else if (c == quote) {
                break;
            }
        }
        at = Math.min(at + 1, script.length());
    }

    private boolean skipDollarQuoted() {
        if (script.charAt(at) != '$') {
            return false;
        }
        Matcher tag = DOLLAR_TAG.matcher(script).region(at, script.length());
        if (!tag.lookingAt()) {
            return false;
        }
        skipPast(tag.group(), tag.end());
        return true;
    }

    private boolean skipComment() {
        if (script.startsWith("--", at)) {
            skipPast("\n", at);
            return true;
        }
        int end = script.startsWith("/*", at) ? endOfBlockComment() : -1;
        at = Math.max(at, end);
        return end >= 0;
    }

    /** Block comments nest. Negative when this one never ends. */
    private int endOfBlockComment() {
        int depth = 0;
        for (int i = at; i < script.length(); i++) {
            if (script.startsWith("/*", i)) {
                depth++;
                i++;
            } else if (script.startsWith("*/", i)) {
                i++;
                if (--depth == 0) {
                    return i + 1;
                }
            }
        }
        return -1;
    }

    private void skipPast(String text, int from) {
        int found = script.indexOf(text, from);
        at = found < 0 ? script.length() : found + text.length();
    }

    private int lineAt(int offset) {
        for (; lineCountedTo < offset; lineCountedTo++) {
            if (script.charAt(lineCountedTo) == '\n') {
                line++;
            }
        }
        return line;
    }

    private static boolean isSpace(char c) {
        return c < 128 && Character.isWhitespace(c);
    }

    private static boolean isWordStart(char c) {
        return c == '_' || c >= 128 || Character.isLetter(c);
    }

    private static boolean isWordPart(char c) {
        return isWordStart(c) || c == '$' || Character.isDigit(c);
    }
}
