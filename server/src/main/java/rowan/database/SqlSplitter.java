package rowan.database;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rowan.database.SqlLexer.Kind;
import rowan.database.SqlLexer.Token;

/**
 * Cuts a script into statements where psql would, keeping each one's line. Whatever is left open runs to the end of
 * the script, for PostgreSQL to name.
 */
public final class SqlSplitter {
    private static final int WORDS_KEPT = 8;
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
            Token token = SqlLexer.tokenAt(script, at);
            if (script.charAt(at) != ';' && token.kind() != Kind.SPACE && token.kind() != Kind.COMMENT) {
                return true;
            }
            at = token.end();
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
            Token token = SqlLexer.tokenAt(script, at);
            if (token.kind() == Kind.WORD && brackets == 0) {
                String word = script.substring(at, token.end()).toUpperCase(Locale.ROOT);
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
            brackets = Math.max(0, brackets + (c == '(' ? 1 : c == ')' ? -1 : 0));
            at = token.end();
        }
        var statement = new SqlStatement(script.substring(start, at).stripTrailing(), lineAt(start), words, "");
        return statement.copiesIn()
                ? new SqlStatement(statement.text(), statement.line(), words, readCopyRows())
                : statement;
    }

    private String readCopyRows() {
        int lineEnd = script.indexOf('\n', at);
        int start = lineEnd < 0 ? script.length() : lineEnd + 1;
        Matcher end = END_OF_ROWS.matcher(script);
        boolean marked = end.find(start);
        at = marked ? end.end() : script.length();
        return script.substring(start, marked ? end.start() : at);
    }

    private int lineAt(int offset) {
        for (; lineCountedTo < offset; lineCountedTo++) {
            if (script.charAt(lineCountedTo) == '\n') {
                line++;
            }
        }
        return line;
    }
}
