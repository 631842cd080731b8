package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

/** One bad command or system never undoes or stalls anyone else. */
@Timeout(120)
class FaultIT {
    /** {@code jot WORDS} stores a note. A note such as "error in view" makes that part of the tick misbehave. */
    private static final String JOTTING = """
            verbs:
              - {name: jot, patterns: ["jot {text}"]}
              - {name: serve, patterns: [serve], spelled_out: true}
            systems:
              - {name: jot_guard, phase: guard, reads: [jot], sql: "SELECT 'no' AS kind FROM batch WHERE NOT trap(text, 'guard')"}
              - name: jot
                phase: verb
                reads: [jot]
                sql: |
                  WITH stored AS (INSERT INTO notes (note) SELECT text FROM batch WHERE trap(text, 'verb'))
                  SELECT 'jotted' AS kind, actor, text FROM batch
              - {name: jot_reaction, phase: reaction, reads: [jotted], sql: "SELECT 'no' AS kind FROM batch WHERE NOT trap(text, 'reaction')"}
              - {name: jot_view, phase: view, reads: [jotted], sql: "SELECT 'no' AS kind FROM batch WHERE NOT trap(text, 'view')"}
              - {name: jot_cleanup, phase: cleanup, reads: [jotted], sql: "SELECT 'no' AS kind FROM batch WHERE NOT trap(text, 'cleanup')"}
              - {name: moody, phase: timer, every_ms: 1000, sql: "SELECT 'no' AS kind FROM mood WHERE NOT trap(mood, 'timer')"}
              - {name: steady, phase: timer, every_ms: 1000, sql: "UPDATE beats SET beats = beats + 1"}
              - {name: serve, phase: verb, reads: [serve], sql: "SELECT 'ping' AS kind, actor FROM batch"}
              - {name: ping, phase: reaction, reads: [ping], sql: "SELECT 'pong' AS kind, actor FROM batch"}
              - {name: pong, phase: reaction, reads: [pong], sql: "SELECT 'ping' AS kind, actor FROM batch"}
            messages:
              jotted: {actor: "You jot {text}."}
              ping: {actor: Ping.}
              pong: {actor: Pong.}
            refusals:
              "no": No.
            """;

    private static final String TRAPS = """
            CREATE TABLE mood AS SELECT 'fine' AS mood;
            CREATE TABLE beats AS SELECT 0 AS beats;
            CREATE SEQUENCE sprung;
            CREATE FUNCTION trap(words text, place text) RETURNS boolean LANGUAGE plpgsql AS $$
            BEGIN
                IF words NOT LIKE '% in ' || place THEN
                    RETURN true;
                END IF;
                PERFORM nextval('sprung');
                CASE split_part(words, ' ', 1)
                    WHEN 'error' THEN RAISE 'sprung';
                    WHEN 'greed' THEN RAISE out_of_memory;
                    WHEN 'hang' THEN PERFORM pg_sleep(600);
                    WHEN 'disconnect' THEN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(600);
                END CASE;
            END $$;
            CREATE FUNCTION trap_commit() RETURNS trigger LANGUAGE plpgsql
            AS $$ BEGIN PERFORM trap(NEW.note, 'commit'); RETURN NULL; END $$;
            CREATE CONSTRAINT TRIGGER trap AFTER INSERT ON notes INITIALLY DEFERRED
            FOR EACH ROW EXECUTE FUNCTION trap_commit()""";

    private static final String FAILED = "Something went wrong";
    private static final String SWITCHED_OFF = "out of order";
    private static final Duration NEVER = Duration.ofSeconds(60);

    private TestDatabase database;
    private SteppedWorld world;

    @AfterEach
    void close() {
        world.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"error in guard", "error in verb", "error in commit", "greed in verb", "disconnect in commit"})
    void oneBadCommandAmongManyIsFoundAndUndoesNobody(String badNote) {
        List<Player> players = start(NEVER, 12);
        Player guilty = players.get(7);
        players.get(0).type("take mug");
        IntStream.range(1, 12).forEach(n -> players.get(n).type("jot " + (n == 7 ? badNote : n)));
        guilty.type("jot 7");
        world.settle();

        assertThat(repliesTo(guilty))
                .hasSize(2)
                .endsWith("You jot 7.")
                .first()
                .asString()
                .startsWith(FAILED);
        assertThat(repliesTo(players.get(0))).containsExactly("You take the mug.");
        IntStream.range(1, 12)
                .filter(n -> n != 7)
                .forEach(n -> assertThat(repliesTo(players.get(n))).containsExactly("You jot " + n + "."));
        assertThat(database.column("SELECT note FROM notes"))
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(1, 12).mapToObj(String::valueOf).toList());
        assertThat(Yard.holderOf(database, "t/mug")).isEqualTo("P0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"error in reaction", "error in cleanup"})
    void anEventThatASystemFailsOnIsKeptAndItsCommandStands(String badNote) {
        List<Player> players = start(NEVER, 12);
        IntStream.range(0, 12).forEach(n -> players.get(n).type("jot " + (n == 7 ? badNote : n)));
        world.settle();

        assertThat(players.get(7).read()).containsExactly("You jot " + badNote + ".");
        assertThat(database.column("SELECT note FROM notes")).hasSize(12);
        assertThat(database.column("SELECT text FROM world.failed_rows")).containsExactly(badNote);
    }

    @Test
    void aViewThatFailsCostsItsViewerOnlyThatView() {
        List<Player> players = start(NEVER, 2);
        players.get(0).type("jot error in view");

        assertThat(players.get(1).run("jot fine")).containsExactly("You jot fine.");
        assertThat(players.get(0).read())
                .containsExactly(
                        "You jot error in view.",
                        "Something went wrong in showing you that. The fault has been logged.");
    }

    @Test
    void aVerbThatFailsForEveryoneIsSwitchedOffForAMinute() {
        List<Player> players = start(NEVER, 1 + SystemCircuitBreaker.STRIKES);
        Player first = players.get(0);
        first.run("jot fine");
        database.execute("ALTER TABLE notes ALTER id SET DEFAULT 1 / (random() * 0)::integer");
        players.subList(1, SystemCircuitBreaker.STRIKES)
                .forEach(player -> assertOneLine(player.run("jot fine"), FAILED));

        assertOneLine(players.get(SystemCircuitBreaker.STRIKES).run("jot fine"), SWITCHED_OFF);
        database.execute("ALTER TABLE notes ALTER id SET DEFAULT nextval('notes_id_seq')");
        assertOneLine(first.run("jot fine"), SWITCHED_OFF);
        assertOneLine(first.run("say hello"), "You say");
        world.pass(Duration.ofMillis(SystemCircuitBreaker.OFF_MS));
        assertOneLine(first.run("jot fine"), "You jot fine.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"error in guard", "error in verb", "hang in verb"})
    void accomplicesCannotSwitchOffWhatWorksForOthers(String badNote) {
        List<Player> players =
                start(badNote.startsWith("hang") ? Duration.ofSeconds(1) : NEVER, 1 + SystemCircuitBreaker.STRIKES);
        assertOneLine(players.get(0).run("jot fine"), "You jot fine.");
        players.stream().skip(1).forEach(player -> assertOneLine(player.run("jot " + badNote), FAILED));

        assertOneLine(players.get(0).run("jot again"), "You jot again.");
        assertThat(database.column("SELECT note FROM notes")).containsExactly("fine", "again");
    }

    @Test
    void onePlayersErrorsSwitchNothingOffAndStarveNoTimer() {
        List<Player> players = start(NEVER, 2);
        IntStream.range(0, 10).forEach(n -> players.get(0).type("jot error in verb"));
        int before = beats();
        world.stepAfter(Duration.ofSeconds(1));
        world.stepAfter(Duration.ofSeconds(1));
        assertThat(beats()).isEqualTo(before + 2);
        world.settle();

        assertThat(players.get(0).read()).hasSize(10).allMatch(line -> line.startsWith(FAILED));
        assertOneLine(players.get(1).run("jot fine"), "You jot fine.");
    }

    @Test
    void aVerbThatNeverReturnsIsSwitchedOffAfterAFewTriesHoweverManyUseIt() {
        List<Player> players = start(Duration.ofSeconds(1), 20);
        players.subList(1, 20).forEach(player -> player.type("jot hang in verb"));
        players.get(0).type("take mug");
        world.step();
        assertThat(players.get(0).read()).containsExactly("You take the mug.");
        world.settle();

        // Once for them all, and then for each half on the way down to one.
        assertThat(timesSprung()).isLessThanOrEqualTo(12);
        players.subList(1, 20).forEach(player -> assertOneLine(repliesTo(player), SWITCHED_OFF));
        assertThat(database.column("SELECT note FROM notes")).isEmpty();
    }

    @Test
    void onePlayerWhoseCommandsLoseTheConnectionSwitchesNothingOff() {
        List<Player> players = start(NEVER, 2);
        for (int i = 0; i <= SystemCircuitBreaker.STRIKES; i++) {
            assertOneLine(players.get(0).run("jot disconnect in verb"), FAILED);
        }
        assertOneLine(players.get(1).run("jot fine"), "You jot fine.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"error in timer", "hang in timer"})
    void aBadTimerIsSwitchedOffWhileTheRestGoesOn(String mood) {
        Player player = start(mood.startsWith("hang") ? Duration.ofSeconds(1) : NEVER, 1)
                .get(0);
        database.execute("UPDATE mood SET mood = '" + mood + "'");
        int before = beats();
        player.type("take mug");
        world.stepAfter(Duration.ofSeconds(1));
        assertThat(player.read()).containsExactly("You take the mug.");

        world.pass(Duration.ofSeconds(9));
        assertThat(timesSprung()).isEqualTo(1);
        assertThat(beats()).isEqualTo(before + 10);
        world.stepAfter(Duration.ofMillis(SystemCircuitBreaker.OFF_MS));
        assertThat(timesSprung()).isEqualTo(2);
    }

    @Test
    void twoReactionsThatFireEachOtherAreCutOff() {
        List<Player> players = start(NEVER, 2);
        players.get(0).type("serve");
        players.get(1).type("jot fine");
        world.step();

        assertThat(players.get(0).read()).containsOnly("Ping.", "Pong.").hasSize(1 + 2 * Pipeline.MAX_REACTION_DEPTH);
        assertOneLine(players.get(1).read(), "You jot fine.");
    }

    @Test
    void aColumnAddedDuringPlayFailsNoCommand() {
        Player player = start(NEVER, 1).get(0);
        player.run("take mug");
        player.run("drop mug");
        database.execute("ALTER TABLE name_components ADD COLUMN extra integer");
        player.type("take mug");
        world.pass(Duration.ofSeconds(1));

        assertThat(player.read()).containsExactly("You take the mug.");
    }

    private List<Player> start(Duration statementTimeout, int players) {
        database = Yard.create();
        database.execute(TRAPS);
        world = new SteppedWorld(database.withModule(JOTTING), database.address(), statementTimeout);
        return world.join(IntStream.range(0, players).mapToObj(n -> "P" + n).toArray(String[]::new));
    }

    private int beats() {
        return Integer.parseInt(database.value("SELECT beats FROM beats"));
    }

    private int timesSprung() {
        return Integer.parseInt(database.value("SELECT CASE WHEN is_called THEN last_value ELSE 0 END FROM sprung"));
    }

    /** Leaves out what the player saw the first player do. */
    private static List<String> repliesTo(Player player) {
        return player.read().stream().filter(line -> !line.startsWith("P0 ")).toList();
    }

    private static void assertOneLine(List<String> lines, String part) {
        assertThat(lines).singleElement().asString().contains(part);
    }
}
