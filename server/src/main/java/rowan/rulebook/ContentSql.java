package rowan.rulebook;

import org.postgresql.core.Parser;
import rowan.rules.GameSystem;

/** Makes a statement that content has written fit for the driver, by the driver's own idea of quotes and comments. */
final class ContentSql {
    /** Stands in for several statements, so that they never run and are reported like any other fault. */
    private static final String REFUSAL = "SELECT engine.refuse_several_statements() AS kind, 0 AS entity_id";

    private ContentSql() {}

    static String forDriver(String system, String sql) {
        return single(sql.toCharArray()) + GameSystem.label(system);
    }

    /** Drops comments and a final semicolon, and doubles each {@code ?}, which would be taken for a parameter. */
    private static String single(char[] sql) {
        StringBuilder statement = new StringBuilder();
        boolean hasEnded = false;
        int start = 0;
        while (start < sql.length) {
            char first = sql[start];
            int end = Math.min(lastOfToken(sql, start) + 1, sql.length);
            if (Character.isWhitespace(first) || ((first == '-' || first == '/') && end > start + 1)) {
                // Two strings are joined only across a line break.
                statement.append(first == '\n' || first == '-' ? '\n' : ' ');
            } else if (first == ';') {
                hasEnded = true;
            } else if (hasEnded) {
                return REFUSAL;
            } else {
                statement.append(sql, start, end - start).append(first == '?' ? "?" : "");
            }
            start = end;
        }
        return statement.toString();
    }

    private static int lastOfToken(char[] sql, int start) {
        return switch (sql[start]) {
            case '\'' -> Parser.parseSingleQuotes(sql, start, true);
            case '"' -> Parser.parseDoubleQuotes(sql, start);
            case '$' -> Parser.parseDollarQuotes(sql, start);
            case '-' -> Parser.parseLineComment(sql, start);
            case '/' -> Parser.parseBlockComment(sql, start);
            default -> start;
        };
    }
}
