package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rowan.Problem;
import rowan.protocol.command.Command;
import rowan.protocol.command.Delivery;
import rowan.protocol.command.Reading;
import rowan.rulebook.LiveRules;
import rowan.testing.DatabaseProxy;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

/** What a player was told has happened exactly once, and only one server makes things happen. */
@Timeout(120)
class CommitTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final String NOTES = "SELECT note FROM notes ORDER BY id";
    private static final String JOTTING = """
            verbs:
              - {name: jot, patterns: ["jot {text}"]}
            systems:
              - name: jot
                phase: verb
                reads: [jot]
                sql: |
                  WITH stored AS (INSERT INTO notes (note) SELECT text FROM batch)
                  SELECT 'jotted' AS kind, actor, text FROM batch
            messages:
              jotted: {actor: "You jot {text}."}
            """;

    /** Keeps what another connection could read at the moment of each delivery. */
    private record Witness(long actor, TestDatabase database, List<List<String>> notesSeen) implements PlayerHandle {
        @Override
        public void deliver(Delivery delivery) {
            notesSeen.add(database.column(NOTES));
        }

        @Override
        public void evict() {
            throw new AssertionError("nobody else logs in");
        }
    }

    @Test
    void aReplyIsDeliveredOnlyOnceOthersCanSeeWhatItTellsOf() throws Exception {
        try (TestDatabase database = Yard.create().withModule(JOTTING);
                WorldConnection world = WorldConnection.open(database.address(), TIMEOUT)) {
            long ann = Long.parseLong(database.value("SELECT character_id FROM engine.create_account('Ann', '')"));
            Witness witness = new Witness(ann, database, new ArrayList<>());
            Tick tick = new Tick(world, rulesOf(database));
            tick.submit(new TickRequest.Join(witness, Command.of(Reading.of("log_in"))));
            tick.step(0);
            tick.submit(new TickRequest.Act(witness, Command.of(Reading.of("jot", "one", ""))));
            tick.step(0);

            assertThat(witness.notesSeen()).containsExactly(List.of(), List.of("one"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCommandWhoseCommitIsCutIsAppliedOnceAndToldOnce(DatabaseProxy.Cut cut) throws Exception {
        TestDatabase database = Yard.create().withModule(JOTTING);
        try (DatabaseProxy proxy = new DatabaseProxy(database.address());
                SteppedWorld world = new SteppedWorld(database, proxy.address(), TIMEOUT)) {
            Player ann = world.join("Ann").get(0);
            ann.run("jot one");

            proxy.cutNextCommit(cut);
            assertThat(ann.run("jot two")).containsExactly("You jot two.");
            assertThat(proxy.hasCut()).isTrue();
            assertThat(ann.run("jot three")).containsExactly("You jot three.");

            proxy.cutNextCommit(cut);
            assertThat(ann.run("say only reading")).containsExactly("You say, \"only reading\"");
            assertThat(proxy.hasCut()).isTrue();
            assertThat(database.column(NOTES)).containsExactly("one", "two", "three");
        }
    }

    @Test
    void aSecondServerIsRefusedAndTheFirstPlaysOn() {
        try (SteppedWorld world = new SteppedWorld(Yard.create().withModule(JOTTING))) {
            Player ann = world.join("Ann").get(0);
            assertThatThrownBy(() -> WorldConnection.open(world.database().address(), TIMEOUT))
                    .isInstanceOf(Problem.class)
                    .hasMessageContaining("already running");
            assertThat(ann.run("take mug")).containsExactly("You take the mug.");
        }
    }

    @Test
    void anOlderEpochCannotCommit() {
        try (SteppedWorld world = new SteppedWorld(Yard.create().withModule(JOTTING))) {
            Player ann = world.join("Ann").get(0);
            world.database().execute("UPDATE engine.clock SET epoch = epoch + 1");

            assertThatThrownBy(() -> ann.run("take mug")).hasMessageContaining("taken over");
            assertThat(Yard.holderOf(world.database(), "t/mug")).isEqualTo("Yard");
        }
    }

    @Test
    void aFrozenServerLosesItsLeaseAndStopsWhenItWakes() throws Exception {
        try (TestDatabase database = Yard.create().withModule(JOTTING);
                WorldConnection frozen = WorldConnection.open(database.address(), TIMEOUT, Duration.ofMillis(500))) {
            Tick old = new Tick(frozen, rulesOf(database));
            try (WorldConnection successor = await().atMost(TIMEOUT)
                    .ignoreException(Problem.class)
                    .until(() -> WorldConnection.open(database.address(), TIMEOUT), opened -> true)) {
                Tick current = new Tick(successor, rulesOf(database));

                assertThatThrownBy(() -> old.step(10_000)).hasMessageContaining("taken over");
                current.step(5_000);
                assertThat(database.value("SELECT now_ms FROM engine.clock")).isEqualTo("5000");
            }
        }
    }

    private static LiveRules rulesOf(TestDatabase database) throws SQLException {
        LiveRules rules = new LiveRules(database.address());
        rules.reload();
        return rules;
    }
}
