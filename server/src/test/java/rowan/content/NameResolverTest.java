package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.content.NameResolver.Has;
import rowan.testing.TestDatabase;

/** The table {@code t} gains a column {@code c}, which {@code other} has already. PostgreSQL checks each answer. */
class NameResolverTest {
    private static TestDatabase database;

    @BeforeAll
    static void makeTables() {
        database = TestDatabase.blank();
        database.execute("""
                CREATE TABLE t AS SELECT 1 AS id; CREATE TABLE plain AS TABLE t;
                CREATE TABLE other AS SELECT 1 AS id, 2 AS c""");
    }

    @AfterAll
    static void dropDatabase() {
        database.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            true  | SELECT c FROM t, other
            false | SELECT other.c, 'c' AS c FROM t, other -- c
            true  | SELECT (SELECT c FROM t) FROM other
            false | SELECT (SELECT c FROM other) FROM t
            false | SELECT 1 FROM t, (SELECT c FROM other) AS apart
            true  | SELECT x FROM other, LATERAL (SELECT c AS x FROM t) AS beside
            false | SELECT 1 FROM t, other JOIN plain ON c = 2
            true  | SELECT 1 FROM other JOIN t ON c = 2
            true  | SELECT 1 FROM t CROSS JOIN other JOIN other AS again USING (c)
            true  | WITH wide AS (SELECT *, 2 AS c FROM t) SELECT wide.c FROM wide
            false | WITH narrow (id, c) AS (SELECT id, 2 FROM t) SELECT c FROM narrow
            false | SELECT id AS c FROM t ORDER BY c
            false | SELECT c FROM other UNION SELECT id FROM t ORDER BY c
            true  | TABLE t UNION ALL TABLE plain
            true  | INSERT INTO plain SELECT * FROM t RETURNING id
            false | INSERT INTO t SELECT c FROM other RETURNING id
            false | UPDATE other SET c = 3 FROM t RETURNING other.c
            true  | UPDATE t SET id = c FROM other RETURNING t.id
            true  | DELETE FROM t USING other WHERE c = 2 RETURNING t.id
            false | SELECT 1 FROM other WHERE c IS DISTINCT FROM (SELECT id FROM t)
            """)
    void aStatementIsBrokenJustWhenItsResultChanges(boolean isBroken, String sql) throws SQLException {
        var relations = Map.of("t", Has.ADDED, "other", Has.ORIGINAL);
        assertThat(NameResolver.firstBroken(SqlTree.parse(sql), "c", false, relations)
                        .isPresent())
                .isEqualTo(isBroken);
        assertThat(!result("ALTER TABLE t ADD c integer DEFAULT 9", sql).equals(result("SELECT", sql)))
                .isEqualTo(isBroken);
    }

    private static String result(String first, String sql) throws SQLException {
        try (Connection connection = database.address().connect()) {
            connection.setAutoCommit(false);
            Sql.execute(connection, first);
            try {
                return Sql.column(connection, sql).toString();
            } catch (SQLException e) {
                return e.getMessage();
            }
        }
    }
}
