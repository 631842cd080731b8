package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.testing.RunningServer;
import rowan.testing.TelnetClient;
import rowan.testing.Yard;

/** Content runs under a player who is connected. */
class LiveApplyIT extends ContentFixture {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    /** A run stops here for as long as a test holds the same lock. */
    private static final String GATE = "SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(7);";

    private RunningServer server;
    private TelnetClient ann;

    @BeforeEach
    void play() throws IOException, SQLException {
        write("V1__mill.sql", MILL + """
                SELECT world.attach(world.thing('mill/mug', 'a mug', place => 'mill/yard'), 'takeable');""");
        apply();
        server = new RunningServer(database.address(), 0);
        ann = server.signUp("Ann");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void playGoesOnDuringARunWhichThenShowsAllAtOnce() throws Exception {
        write("R__more.sql", """
                SELECT world.room('mill/yard', 'New Yard'), world.thing('mill/cat', 'a cat', place => 'mill/yard');
                SELECT world.attach('mill/mug', 'description', '{"text": "Chipped."}'), world.start('mill/floor');
                SELECT world.exit('mill/yard', 'east', world.room('mill/pond', 'Mill Pond'));
                SELECT world.verb('yodel', otherwise => 'The hills answer.'), world.wording('no_exit', 'A wall.');
                """ + GATE);
        whileHeldAtTheGate(() -> {
            assertThat(reply("take mug")).contains("You take the mug");
            assertThat(reply("north")).contains("Grinding Floor");
            assertThat(reply("south")).contains("Mill Yard").doesNotContain("cat");
            assertThat(reply("drop mug")).contains("You drop the mug");
            server.signUp("Bob");
        });
        assertThat(reply("east")).contains("Mill Pond");
        await().atMost(PATIENCE).until(() -> reply("yodel").contains("The hills answer."));
        assertThat(reply("east")).contains("A wall.");
    }

    @Test
    void commandsWaitForARunThatChangesTablesAndNoneIsLost() throws Exception {
        write("V2__tables.sql", """
                ALTER TABLE position_components ADD altitude integer;
                ALTER TABLE portal_components ADD toll integer;
                CREATE TABLE charm_components (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE);
                INSERT INTO components (name) VALUES ('charm');
                """ + GATE + "SELECT pg_sleep(2);");
        whileHeldAtTheGate(() -> List.of("take mug", "north", "drop mug").forEach(ann::send));
        assertThat(reply("south"))
                .containsSubsequence("You take the mug", "Grinding Floor", "You drop the mug", "Mill Yard");
    }

    @Test
    void aRunThatPausesPlayForTooLongIsUndone() throws IOException {
        write("V2__slow.sql", "ALTER TABLE position_components ADD altitude integer; SELECT pg_sleep(120);");
        assertThatThrownBy(() -> Migrations.apply(
                        database.address(), Optional.empty(), Optional.of(content), Duration.ofSeconds(1)))
                .hasMessageContainingAll("held up play for 1 s", "position_components", "No content was applied");
        assertThat(reply("take mug")).contains("You take the mug");
    }

    @Test
    void aPlayerWhoseRoomIsRemovedIsToldAndShownWhere() throws IOException {
        TelnetClient bob = server.signUp("Bob");
        reply("north");
        write("V2__gone.sql", "SELECT world.remove('mill/floor');");
        apply();
        ann.await("The place where you stood is gone.");
        assertThat(ann.await("Exits: none")).contains("Mill Yard", "Bob");
        bob.await("Ann arrives.");
    }

    @Test
    void aWatcherAppliesEachSaveAndOutlivesAMistake() throws IOException {
        List<String> failures = new CopyOnWriteArrayList<>();
        try (ContentWatcher watcher = new ContentWatcher(database.address(), content, failures::add)) {
            watcher.start();
            write("new/R__yard.sql", "SELECT world.rom('mill/yard', 'Swept Yard');");
            await().atMost(PATIENCE).until(() -> failures.toString().contains("R__yard.sql:1:"));
            write("new/R__yard.sql", "SELECT world.room('mill/yard', 'Swept Yard');");
            await().atMost(PATIENCE).until(() -> reply("look").contains("Swept Yard"));
        }
    }

    private void whileHeldAtTheGate(Runnable play) throws SQLException {
        CompletableFuture<List<String>> run;
        try (Connection gate = Yard.leaveOpen(database, GATE)) {
            run = CompletableFuture.supplyAsync(this::apply);
            await().atMost(PATIENCE)
                    .until(() -> run.isDone()
                            || !database.column("SELECT pid FROM pg_stat_activity"
                                            + " WHERE datname = current_database() AND wait_event = 'advisory'")
                                    .isEmpty());
            play.run();
            gate.rollback();
        }
        assertThat(run.join()).hasSize(1);
    }

    private String reply(String command) {
        ann.send(command);
        ann.send("say over");
        return ann.await("You say, \"over\"");
    }
}
