package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;

@Slow
class SharedDatabaseTest extends CommandFixture {
    private static final String INVOICES = """
            CREATE TABLE invoices (id serial PRIMARY KEY, total integer); INSERT INTO invoices (total) VALUES (10)""";
    private static final String ADD_INVOICE = "INSERT INTO invoices (total) VALUES (20)";
    private static final String TOTALS = "SELECT string_agg(total::text, ' ' ORDER BY id) FROM invoices";

    @Test
    void aFirstStartAmongOtherTablesMustBeAskedForAndTheirRowsThenOutliveRestoresAndResets() {
        try (TestDatabase database = TestDatabase.blank()) {
            database.execute(INVOICES);
            for (String command : new String[] {"content apply --world none", "sql -c VACUUM", "serve"}) {
                assertThat(rowan(database, 1, command.split(" "))).contains("invoices", "--shared-db");
            }
            assertThat(database.value("SELECT to_regnamespace('migrations')")).isNull();
            assertThat(home).isEmptyDirectory();

            environment.put("ROWAN_SHARED_DB", "1");
            rowan(database, 0, "content", "apply", "--world", "none", "--shared-db");
            environment.clear();
            database.execute("CREATE TABLE orders (id integer GENERATED ALWAYS AS IDENTITY)");
            rowan(database, 0, "backup", file());
            database.execute(ADD_INVOICE + "; INSERT INTO orders DEFAULT VALUES");
            rowan(database, 0, "reset", "--yes");
            assertThat(rowan(database, 0, "restore", "--force", file())).contains("invoices", "--overwrite-table");
            database.execute(ADD_INVOICE);
            assertThat(database.value(TOTALS)).isEqualTo("10 20 20");
            assertThat(database.value("INSERT INTO orders DEFAULT VALUES RETURNING id"))
                    .isEqualTo("2");

            assertThat(rowan(database, 1, "restore", "--force", "--overwrite-table", "invoice", file()))
                    .contains("no table invoice");
            rowan(database, 0, "restore", "--force", "--overwrite-table", "invoices", file());
            assertThat(database.value(TOTALS)).isEqualTo("10");
            assertThat(database.value("SELECT count(*) FROM orders")).isEqualTo("2");
        }
    }

    @Test
    void aWorldThatAnEarlierReleaseStartedAmongOtherTablesCountsAsShared() {
        try (TestDatabase database = TestDatabase.blank()) {
            database.execute(INVOICES);
            rowan(database, 0, "restore", "--shared-db", RELEASE_BACKUP);
            database.execute("COMMENT ON SCHEMA migrations IS NULL");
            rowan(database, 0, "backup", file());
            database.execute(ADD_INVOICE);
            rowan(database, 0, "restore", "--force", file());
            assertThat(database.value(TOTALS)).isEqualTo("10 20");
        }
    }

    @Test
    void inRowansOwnDatabaseOnlyAnotherRolesTablesAreForeign() {
        try (TestDatabase database = TestDatabase.engine()) {
            database.execute(INVOICES + "; ALTER TABLE invoices OWNER TO pg_monitor; CREATE TABLE scores AS SELECT 1");
            rowan(database, 0, "backup", file());
            for (int round = 0; round < 2; round++) {
                database.execute(ADD_INVOICE + "; INSERT INTO scores VALUES (2)");
                rowan(database, 0, "restore", "--force", file());
                assertThat(database.column("TABLE scores")).containsExactly("1");
            }
            assertThat(database.value(TOTALS)).isEqualTo("10 20 20");
        }
    }

    @Test
    void aSharedDatabasesBackupLeavesOutOtherRolesTables() {
        try (TestDatabase database = TestDatabase.engine();
                TestDatabase copy = TestDatabase.blank()) {
            database.execute(INVOICES + "; ALTER TABLE invoices OWNER TO pg_monitor; CREATE TABLE scores AS SELECT 1");
            rowan(database, 0, "content", "apply", "--shared-db");
            assertThat(rowan(database, 0, "backup", file())).containsOnlyOnce("invoices");
            assertThat(rowan(copy, 0, "restore", file())).doesNotContain("invoices");
            assertThat(copy.value("SELECT to_regclass('invoices')")).isNull();
            assertThat(copy.column("TABLE scores")).containsExactly("1");
        }
    }

    @Test
    void whatWouldDropOrChangeAForeignTableIsRefused() throws IOException {
        try (TestDatabase database = TestDatabase.engine()) {
            content("CREATE TABLE invoices (id integer)");
            rowan(database, 0, "content", "apply");
            rowan(database, 0, "backup", file());
            content("SELECT 1");
            rowan(database, 0, "reset", "--yes");
            database.execute(INVOICES + "; ALTER TABLE invoices OWNER TO pg_monitor");

            assertThat(rowan(database, 1, "restore", "--force", file())).contains("invoices", "Nothing was changed");
            content("DELETE FROM invoices");
            assertThat(rowan(database, 1, "reset", "--yes")).contains("invoices", "--overwrite-table");
            content("SELECT 1");
            database.execute("ALTER TABLE invoices ADD payer accounts");
            assertThat(rowan(database, 1, "reset", "--yes")).contains("invoices", "--overwrite-table");
            assertThat(database.value(TOTALS)).isEqualTo("10");
        }
    }

    @Test
    void aTableThatSomeoneElseMakesDuringAMigrationIsNotDroppedWithTheWorld() throws IOException {
        try (TestDatabase database = TestDatabase.engine()) {
            content("SELECT pg_current_xact_id(); SELECT pg_advisory_xact_lock(7)");
            database.execute("SELECT pg_advisory_lock(7)");
            CompletableFuture<String> apply =
                    CompletableFuture.supplyAsync(() -> rowan(database, 0, "content", "apply"));
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> !database.column("""
                            SELECT pid FROM pg_stat_activity
                            WHERE datname = current_database() AND wait_event = 'advisory'""").isEmpty());
            database.execute(INVOICES);
            database.execute("SELECT pg_advisory_unlock(7)");
            apply.join();
            rowan(database, 0, "reset", "--yes");
            assertThat(database.value(TOTALS)).isEqualTo("10");
        }
    }

    @Test
    void anotherApplicationsSchemaNamedMigrationsIsNeverShared() {
        try (TestDatabase database = TestDatabase.blank()) {
            database.execute("CREATE SCHEMA migrations; CREATE TABLE migrations.applied ()");
            assertThat(rowan(database, 1, "content", "apply", "--world", "none", "--shared-db"))
                    .contains("schema migrations to itself", "migrations.applied");
        }
    }

    private String file() {
        return home.resolve("world.backup").toString();
    }

    private void content(String sql) throws IOException {
        Path folder = Files.createDirectories(home.resolve("content"));
        Files.writeString(folder.resolve("R__mine.sql"), sql);
        environment.put("ROWAN_CONTENT", folder.toString());
    }
}
