package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.PackagedRowan.Result;
import rowan.testing.TestDatabase;

class CommandLineTest {
    private final TestDatabase database = TestDatabase.engine();
    private final Map<String, String> environment =
            new HashMap<>(Map.of("ROWAN_DB", database.address().jdbcUrl()));

    @TempDir
    Path folder;

    @AfterEach
    void dropDatabase() {
        database.close();
    }

    @Test
    void aTableIsAlignedByCellsAndCannotCommandTheTerminal() {
        String sql = "SELECT * FROM (VALUES ('天使', 1), (E'a\\033[1m\\nb', 200), (NULL, NULL)) t (word, n)";
        assertThat(rowan("sql", "-c", sql).out()).isEqualToNormalizingNewlines("""
                word    |      n
                --------+-------
                天使    |      1
                a[1m\\nb |    200
                (null)  | (null)
                (3 rows)
                """);
    }

    @Test
    void everyCommandHasHelpWithNoUnfilledBlank() {
        for (String command : "serve sql db-url role content import backup restore reset bench".split(" ")) {
            assertThat(rowan(command, "--help").out())
                    .contains("Usage: rowan " + command)
                    .contains("-h, --help")
                    .doesNotContain("${");
        }
    }

    @Test
    void aMisplacedUrlIsShownWithoutItsPassword() {
        assertThat(rowan("bench", "--db", "postgres://ann:hazelnuts@127.0.0.1/x")
                        .err())
                .contains("postgres://ann:***@127.0.0.1/x");
    }

    @Test
    void csvTellsNullFromEmpty() {
        assertThat(rowan("sql", "--format", "csv", "-c", "SET jit = off; SELECT NULL a, '' b, 'x,\"y' c, 1 d")
                        .out())
                .isEqualTo("a,b,c,d\n,\"\",\"x,\"\"y\",1\n");
    }

    @Test
    void jsonKeepsTypes() {
        String sql =
                "SELECT 1 a, 1.50 a, true b, NULL c, 'NaN'::real d, '{{x,NULL}}'::text[] e, '[1]'::jsonb f, '\"' g";
        assertThat(rowan("sql", "--format", "json", "-c", sql).out()).isEqualToNormalizingNewlines("""
                [{"a":1,"a_2":1.50,"b":true,"c":null,"d":"NaN","e":[["x",null]],"f":[1],"g":"\\""}]
                """);
        assertThat(rowan("sql", "--format", "json", "-c", "SELECT 1 WHERE false")
                        .out())
                .isEqualToIgnoringNewLines("[]");
    }

    @Test
    void aCommandIsOneTransaction() {
        Result result = rowan("sql", "-c", "CREATE TABLE t (n int);\nSELECT\nnope");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err())
                .contains("line 3: column \"nope\"", "rolled back")
                .doesNotContain("\tat ");
        assertThat(database.value("SELECT to_regclass('t')")).isNull();
        assertThat(rowan("sql", "-c", "VACUUM entities").exit()).isZero();
    }

    @Test
    void aFileCommitsEachStatementUnlessAskedAndStopsAtAnError() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sql"), """
                CREATE TABLE t (n int);
                COPY t FROM stdin;
                1
                \\.
                DO $$ BEGIN RAISE NOTICE 'half; way'; END $$;
                INSERT INTO t VALUES (1 / 0);
                INSERT INTO t VALUES (2);
                """);
        assertThat(rowan("sql", "-1", file.toString()).exit()).isEqualTo(1);
        assertThat(database.value("SELECT to_regclass('t')")).isNull();
        assertThat(rowan("sql", file.toString()).err())
                .contains("NOTICE: half; way", "a.sql:6: division by zero", "Earlier statements have taken effect");
        assertThat(database.column("SELECT n FROM t")).containsExactly("1");
    }

    @Test
    void aTransactionLeftOpenIsAFailure() {
        Result result = rowan("sql", "-c", "BEGIN; CREATE TABLE t (n int)");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err()).contains("End it with COMMIT");
        assertThat(database.value("SELECT to_regclass('t')")).isNull();
    }

    @Test
    void sqlSetsUpANewDatabaseButAppliesNothingToAnOldOne() throws IOException {
        Files.writeString(folder.resolve("V1__t.sql"), "CREATE TABLE t ()");
        String[] args = {"sql", "--world", "none", "--content", folder.toString(), "-c", "TABLE t"};
        assertThat(rowan(args).err()).contains("\"t\" does not exist");
        try (TestDatabase blank = TestDatabase.blank()) {
            environment.put("ROWAN_DB", blank.address().psqlUrl());
            assertThat(rowan(args).exit()).isZero();
        }
    }

    @Test
    void aFlagBeatsItsTwinWhichIsTakenLiterally() {
        environment.put("ROWAN_FORMAT", "csv");
        environment.put("ROWAN_COMMAND", "SELECT $$${user.name}$$ a");
        environment.put("ROWAN_WORLD", "");
        assertThat(rowan("sql").out()).isEqualTo("a\n${user.name}\n");
        assertThat(rowan("sql", "--format", "json", "-c", "SELECT '${x}' a").out())
                .startsWith("[{\"a\":\"${x}\"}]");
        environment.put("ROWAN_STACK_TRACE", "1");
        assertThat(rowan("sql", "-c", "nope").err()).contains("\tat rowan.");
    }

    @Test
    void wrongUsageExitsWithTwo() {
        assertThat(rowan("sqll").exit()).isEqualTo(2);
        assertThat(rowan("role", "Ann", "king").exit()).isEqualTo(2);
        assertThat(rowan("sql", "-c", "SELECT 1", "a.sql").exit()).isEqualTo(2);
        assertThat(rowan("sql", "-c", "SELECT '\uFFFD'").err()).contains("LC_ALL");
        environment.put("ROWAN_FORMAT", "xml");
        assertThat(rowan("sql").err()).contains("ROWAN_FORMAT");
    }

    @Test
    void roleChangesOneAccountWhateverTheCase() {
        database.execute("""
                WITH made AS (INSERT INTO entities (label) VALUES ('Ann'), ('Bob') RETURNING id, label)
                INSERT INTO accounts (name, password_hash, character_id) SELECT label, '', id FROM made""");
        assertThat(rowan("role", "aNN", "admin").out()).contains("Ann now has the role admin");
        assertThat(database.column("SELECT role FROM accounts ORDER BY name")).containsExactly("admin", "player");
        assertThat(rowan("role", "%", "admin").err()).contains("No account is named %");
    }

    private Result rowan(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Main.run(environment, new PrintWriter(out), new PrintWriter(err), args);
        return new Result(exit, out.toString(), err.toString());
    }
}
