package rowan.content;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.util.ServerErrorMessage;
import rowan.content.SqlErrorReport.Advice;
import rowan.database.SqlStatement;

/** Recognises punctuation mistakes that PostgreSQL reports as some other error. */
final class SyntaxHints {
    private static final String CURLY =
            "Curly quotes, as word processors make them, cannot start or end a text. Use straight ones: ' and \".";
    private static final String APOSTROPHE =
            "An apostrophe inside a text ends it. Write it twice: 'the miller''s sack'.";

    /** Texts and comments, which are passed over, or else a character that has no place outside them. */
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)'[^']*+'?|--[^\\n]*+|/\\*.*?\\*/|(\\$\\w*+\\$).*?\\1|(?<curly>[‘’“”„`´])|(?<space>[\\h\\u200B&&[^ \\t]])");

    private static final Pattern ENDS_CURLY = Pattern.compile("[’”]\\s*(,\\s*(\\w+\\s*=>\\s*)?'|\\)+;)");
    private static final Pattern ENDS_MID_SENTENCE = Pattern.compile("(?:\\p{L}' ?|[ .,]')$");

    private static final Pattern STARTS_ANOTHER =
            Pattern.compile("(?i)\\n(SELECT|INSERT|UPDATE|DELETE|CREATE)( \\S+)?\\z");

    private SyntaxHints() {}

    /** @param line the line that the error points at */
    static Optional<Advice> advise(SqlStatement statement, ServerErrorMessage error, int line) {
        String text = statement.text();
        String message = String.valueOf(error.getMessage());
        if (String.valueOf(error.getDetail()).matches("Token \"[‘’“”].*")) {
            return Optional.of(new Advice(line, CURLY));
        }
        if (error.getPosition() == 0 || !String.valueOf(error.getSQLState()).matches("42601|42703|3F000")) {
            return Optional.empty();
        }
        int at = text.offsetByCodePoints(0, Math.min(error.getPosition() - 1, text.codePointCount(0, text.length())));
        String lastText = "";
        int lastTextAt = 0;
        // A wrong character may lie inside the word that the error points at.
        int wordEnd = at + text.substring(at).split("[ \\n]", 2)[0].length();
        for (Matcher token = TOKEN.matcher(text); token.find() && token.start() <= wordEnd; ) {
            if (token.group("curly") != null) {
                return Optional.of(new Advice(statement.lineAt(token.start()), CURLY));
            } else if (token.group("space") != null) {
                return Optional.of(new Advice(
                        statement.lineAt(token.start()),
                        "This line has a no-break or invisible space, as web pages do. Type it again."));
            } else if (token.group().startsWith("'") && token.start() <= at) {
                lastText = text.substring(token.start(), Math.min(token.end() + 1, text.length()));
                lastTextAt = token.start();
            }
        }
        Matcher curlyEnd = ENDS_CURLY.matcher(lastText);
        if (curlyEnd.find()) {
            return Optional.of(new Advice(statement.lineAt(lastTextAt + curlyEnd.start()), CURLY));
        }
        if (message.startsWith("column ") && text.startsWith("\"", at)) {
            return Optional.of(new Advice(line, "Text goes in single quotes. Double quotes name a column."));
        }
        if (message.startsWith("unterminated quoted string") || lastText.matches("(?s).*(\\);[^\\n]*\\n.*|, ?)'\\S")) {
            return Optional.of(new Advice(
                    statement.lineAt(lastTextAt), "A text on this line may lack its closing quote. " + APOSTROPHE));
        }
        if (message.startsWith("syntax error")
                && STARTS_ANOTHER.matcher(text.substring(0, wordEnd)).find()) {
            return Optional.of(new Advice(line, "The statement before this one may lack its semicolon or a bracket."));
        }
        boolean followsText = ENDS_MID_SENTENCE
                .matcher(text.substring(Math.max(0, at - 3), at))
                .find();
        return followsText && message.matches("syntax error at or near \"\\p{L}.*")
                ? Optional.of(new Advice(line, APOSTROPHE))
                : Optional.empty();
    }
}
