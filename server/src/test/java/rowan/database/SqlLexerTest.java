package rowan.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SqlLexerTest {
    @Test
    void quotesHideWhatTheyHold() {
        assertThat(tokens("'a''?;' \"b\"\";\" e'\\';' $x$ $$; $x$ '\\'?"))
                .containsExactly(
                        "QUOTED 'a''?;'",
                        "QUOTED \"b\"\";\"",
                        "QUOTED e'\\';'",
                        "QUOTED $x$ $$; $x$",
                        "QUOTED '\\'",
                        "SYMBOL ?");
    }

    @Test
    void aDollarOrAnEInsideAWordOpensNoQuote() {
        assertThat(tokens("a$b$ $1 date'\\'"))
                .containsExactly("WORD a$b$", "SYMBOL $", "SYMBOL 1", "WORD date", "QUOTED '\\'");
    }

    @Test
    void commentsNestOrEndWithTheLine() {
        assertThat(tokens("/* a /* b */ ' */-- c'\r- /* d"))
                .containsExactly("COMMENT /* a /* b */ ' */", "COMMENT -- c'", "SYMBOL -", "UNCLOSED_COMMENT /* d");
    }

    private static List<String> tokens(String sql) {
        List<String> tokens = new ArrayList<>();
        for (int start = 0; start < sql.length(); ) {
            SqlLexer.Token token = SqlLexer.tokenAt(sql, start);
            if (token.kind() != SqlLexer.Kind.SPACE) {
                tokens.add(token.kind() + " " + sql.substring(start, token.end()));
            }
            start = token.end();
        }
        return tokens;
    }
}
