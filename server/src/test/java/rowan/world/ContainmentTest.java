package rowan.world;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Entities 1 to 200 exist, and have no position until a test gives them one. */
@Timeout(120)
class ContainmentTest extends WorldFixture {
    private static final String CYCLE = "containment cycle";
    private static final String INSERT = "INSERT INTO position_components (entity_id, holder_id) ";
    private static final String SUCCESS = "00000";

    @BeforeEach
    void addEntities() {
        database.execute("INSERT INTO entities (id, label) SELECT n, n FROM generate_series(1, 200) AS n");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 12, 100})
    void aChainCannotBeClosed(int length) {
        database.execute(INSERT + "SELECT n, nullif(n - 1, 0) FROM generate_series(1, " + length + ") AS n");
        assertRefused(update(1, length), CYCLE);
        assertThat(placeOf("1")).isNull();
    }

    @Test
    void oneStatementCannotMakeACycle() {
        assertRefused(insert(1, 1), CYCLE);
        assertRefused(INSERT + "VALUES (1, 2), (2, 3), (3, 1)", CYCLE);
        database.execute(INSERT + "VALUES (1, 9), (2, 9)");
        assertRefused("UPDATE position_components SET holder_id = 3 - entity_id", CYCLE);
        assertRefused("UPDATE position_components SET entity_id = 9 WHERE entity_id = 1", CYCLE);
        String upsert = INSERT + "VALUES %s ON CONFLICT (entity_id) DO UPDATE SET holder_id = excluded.holder_id";
        assertRefused(upsert.formatted("(1, 2), (2, 1)"), CYCLE);
        assertRefused(upsert.formatted("(1, 3), (3, 1)"), CYCLE);
    }

    @Test
    void oneStatementMayTurnANestInsideOut() {
        database.execute(INSERT + "VALUES (1, 2), (2, 9)");
        database.execute("UPDATE position_components SET holder_id = CASE entity_id WHEN 1 THEN 9 ELSE 1 END");
        assertThat(placeOf("2")).isEqualTo("1");
        assertThat(placeOf("1")).isEqualTo("9");
    }

    @Test
    void aCycleIsRefusedBeforeAModuleWalksRoundIt() {
        database.execute(INSERT + "VALUES (1, 9), (2, 1); INSERT INTO mind_components (entity_id) VALUES (1)");
        assertRefused("SET statement_timeout = '20s';" + update(1, 2), CYCLE);
    }

    @Test
    void nestingHasALimit() {
        database.execute(INSERT + "SELECT n, n - 1 FROM generate_series(2, 101) AS n");
        assertRefused(insert(102, 101), "more than 100 deep");
    }

    /** 2 is in 3 and 4 is in 1. One transaction puts 1 in 2, and the other 3 in 4. */
    @ParameterizedTest
    @CsvSource({
        "READ COMMITTED, update, 23514",
        "READ COMMITTED, insert, 23514",
        "READ COMMITTED, both, 23514",
        "REPEATABLE READ, update, 40001",
        "REPEATABLE READ, insert, 40001",
        "REPEATABLE READ, both, 40001"
    })
    void twoTransactionsCannotMakeACycle(String isolation, String how, String refusal) throws Exception {
        database.execute(INSERT + "VALUES (2, 3), (4, 1)" + (how.equals("update") ? ", (1, 9), (3, 9)" : ""));
        try (Connection first = begin(isolation);
                Connection second = begin(isolation)) {
            assertThat(run(first, placing(how, 1, 2))).isEqualTo(SUCCESS);
            CompletableFuture<String> outcome = CompletableFuture.supplyAsync(() -> run(second, placing(how, 3, 4)));
            while (!outcome.isDone() && !someoneWaits()) {
                Thread.sleep(5);
            }
            assertThat(run(first, "COMMIT")).isEqualTo(SUCCESS);
            assertThat(outcome.get(60, SECONDS)).isEqualTo(refusal);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"update", "insert", "both"})
    void anOldSnapshotCannotHideHalfOfACycle(String how) throws SQLException {
        if (how.equals("update")) {
            database.execute(INSERT + "VALUES (1, 9), (2, 9)");
        }
        try (Connection old = begin("REPEATABLE READ")) {
            database.execute(placing(how, 1, 2));
            assertThat(run(old, placing(how, 2, 1))).isEqualTo("40001");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"READ COMMITTED", "REPEATABLE READ"})
    void writersOfDifferentThingsNeverWaitEvenInOneRoom(String isolation) throws SQLException {
        database.execute(INSERT + "VALUES (1, 8), (2, 8), (7, 9)");
        try (Connection first = begin(isolation);
                Connection second = begin(isolation)) {
            assertThat(run(first, update(1, 9) + insert(3, 7))).isEqualTo(SUCCESS);
            assertThat(run(second, "SET lock_timeout = 1;" + update(2, 9) + insert(4, 7) + "COMMIT"))
                    .isEqualTo(SUCCESS);
            assertThat(run(first, insert(5, 9) + "COMMIT")).isEqualTo(SUCCESS);
        }
    }

    private static String placing(String how, int entity, int holder) {
        return switch (how) {
            case "update" -> update(entity, holder);
            case "insert" -> insert(entity, holder);
            default -> INSERT + "VALUES (" + entity + ", NULL);" + update(entity, holder);
        };
    }

    private static String insert(int entity, int holder) {
        return INSERT + "VALUES (%d, %d);".formatted(entity, holder);
    }

    private static String update(int entity, int holder) {
        return "UPDATE position_components SET holder_id = %d WHERE entity_id = %d;".formatted(holder, entity);
    }

    private Connection begin(String isolation) throws SQLException {
        Connection connection = database.address().connect();
        assertThat(run(connection, "BEGIN ISOLATION LEVEL " + isolation + "; SELECT FROM entities"))
                .isEqualTo(SUCCESS);
        return connection;
    }

    /** Returns the SQLSTATE. */
    private static String run(Connection connection, String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
            return SUCCESS;
        } catch (SQLException e) {
            return e.getSQLState();
        }
    }

    private boolean someoneWaits() {
        return !database.column("""
                SELECT pid FROM pg_stat_activity
                WHERE datname = current_database() AND wait_event_type = 'Lock'""").isEmpty();
    }
}
