package rowan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.testing.DatabaseProxy;
import rowan.testing.RunningServer;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

/** While the database cannot work, players stay connected and are told, and /healthz says so. */
class OutageIT {
    private static final String PAUSED = "The world is paused";
    private static final String RESUMED = "The world is moving again.";

    private final TestDatabase database = Yard.create();
    private final DatabaseProxy proxy = new DatabaseProxy(database.address());
    private RunningServer server;
    private TelnetClient ann;

    @BeforeEach
    void start() throws SQLException, IOException {
        server = new RunningServer(proxy.address(), 0);
        ann = server.signUp("Ann");
        awaitHealth(200);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
        proxy.close();
        database.close();
    }

    @Test
    void itIsNoticedWhileNobodyTypesAndWhatIsTypedMeanwhileRunsAfterwards() throws IOException {
        proxy.goAway();
        ann.await(PAUSED);
        assertThat(server.health()).isEqualTo(503);
        ann.send("take mug");

        proxy.comeBack();
        assertResumesAndTakesTheMugOnce();
        server.signUp("Bob");
    }

    @Test
    void aFullDiskPausesTheWorldThoughConnectionsSucceed() throws IOException {
        failWrites("position_components", "disk_full");
        ann.send("take mug");
        ann.await(PAUSED);
        await().atMost(Duration.ofSeconds(60))
                .until(() -> Integer.parseInt(database.value("SELECT last_value FROM tries")) > 3);
        assertThat(server.health()).isEqualTo(503);

        database.execute("DROP FUNCTION fail CASCADE");
        assertResumesAndTakesTheMugOnce();
    }

    @Test
    void aReadOnlyDatabasePausesTheWorldAndWhoeverLogsInIsTold() throws IOException {
        String alter = "ALTER DATABASE " + database.value("SELECT current_database()");
        database.execute(alter + " SET default_transaction_read_only = on");
        database.execute("""
                SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                WHERE datname = current_database() AND application_name = 'rowan tick'""");
        ann.await(PAUSED);
        assertThat(server.health()).isEqualTo(503);
        ann = server.connect();
        ann.send("connect Ann " + RunningServer.PASSWORD);
        ann.await(PAUSED);
        ann.send("take mug");

        database.execute(alter + " RESET default_transaction_read_only");
        assertThat(ann.await("You take the mug.")).contains("Exits: east");
        awaitHealth(200);
    }

    @Test
    void anIdleWorldThatCannotBeWrittenToIsUnhealthyWhateverTheError() {
        failWrites("engine.clock", "insufficient_privilege");
        awaitHealth(503);
        ann.await(PAUSED);
        ann.send("take mug");

        database.execute("DROP FUNCTION fail CASCADE");
        assertResumesAndTakesTheMugOnce();
    }

    @Test
    void aDatabaseThatStopsAnsweringPausesTheWorld() throws IOException {
        proxy.freeze();
        ann.send("take mug");
        ann.await(PAUSED);
        assertThat(server.health()).isEqualTo(503);

        proxy.comeBack();
        assertResumesAndTakesTheMugOnce();
    }

    @Test
    void connectionsThatSilentlyLeadNowhereAreAllReplaced() {
        proxy.blackHole();
        ann.send("take mug");
        ann.await(PAUSED);
        assertResumesAndTakesTheMugOnce();

        server.signUp("Bob");
        database.execute("SELECT world.wording('world_paused', actor => 'Hold on.')");
        database.execute("INSERT INTO entities (label) SELECT 'filler' FROM generate_series(1, 5000)");
        await().atMost(Duration.ofSeconds(60))
                .until(() -> database.value("SELECT reltuples >= 5000 FROM pg_class WHERE oid = 'entities'::regclass")
                        .equals("t"));
        proxy.goAway();
        ann.await("Hold on.");
    }

    @Test
    void theServerCanBeStoppedMeanwhileAndSaysGoodbye() {
        proxy.goAway();
        ann.await(PAUSED);
        server.stop();

        assertThat(ann.awaitClosed()).contains("The server is stopping");
        assertThat(server.stopped()).isCompleted();
    }

    private void failWrites(String table, String condition) {
        database.execute("""
                CREATE SEQUENCE tries;
                CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM nextval('tries'); RAISE %s; END $$;
                CREATE TRIGGER fail BEFORE UPDATE ON %s FOR EACH ROW EXECUTE FUNCTION fail()""".formatted(condition, table));
    }

    private void assertResumesAndTakesTheMugOnce() {
        ann.send("inventory");
        assertThat(ann.await("You are carrying"))
                .containsOnlyOnce(RESUMED)
                .containsOnlyOnce("the mug")
                .contains("You take the mug.")
                .doesNotContain(PAUSED);
        assertThat(Yard.holderOf(database, "t/mug")).isEqualTo("Ann");
        awaitHealth(200);
    }

    private void awaitHealth(int status) {
        await().atMost(Duration.ofSeconds(60)).until(() -> server.health() == status);
    }
}
