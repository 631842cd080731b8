package rowan.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlSplitterTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT 'a;''b;'",
                "SELECT 'a\\'",
                "SELECT E'a\\';b'",
                "SELECT date'a\\'",
                "SELECT 1 AS \"a;\"\"b\"",
                "SELECT $$a;$$, $é$ $$; $é$",
                "SELECT a$b$, $1",
                "SELECT /* a; /* b; */ ' */ 1",
                "SELECT -- it's;\n 1",
                "CREATE RULE r AS ON INSERT TO t DO (SELECT 1; SELECT 2)",
                "CREATE FUNCTION f() RETURNS int BEGIN ATOMIC SELECT CASE WHEN true THEN 1 END; SELECT 2; END",
                "BEGIN"
            })
    void onlyABareSemicolonEndsAStatement(String statement) {
        assertThat(SqlSplitter.split(statement + "; SELECT 2"))
                .extracting(SqlStatement::text)
                .containsExactly(statement, "SELECT 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT 'a; b;", "SELECT $x$ a; b;", "/* a; b;", "SELECT (1; b;", "SELECT E'\\"})
    void whatIsLeftOpenIsKeptForPostgresToRefuse(String script) {
        assertThat(SqlSplitter.split(script)).extracting(SqlStatement::text).containsExactly(script);
        assertThat(SqlSplitter.isComplete(script)).isFalse();
    }

    @Test
    void aStatementStartsAtItsFirstWord() {
        assertThat(SqlSplitter.split("-- a\n\nSELECT 1;;\n/* b\n*/ SELECT\n2; -- c"))
                .extracting(SqlStatement::line)
                .containsExactly(3, 5);
    }

    @Test
    void rowsAfterCopyBelongToIt() {
        List<SqlStatement> statements = SqlSplitter.split("COPY t FROM stdin;\nit's;\n\\.\nSELECT 1;");
        assertThat(statements).extracting(SqlStatement::copyRows).containsExactly("it's;\n", "");
        assertThat(statements.get(1).line()).isEqualTo(4);
    }
}
