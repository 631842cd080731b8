package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

class PreconditionRunnerTest {
    /** The systems note all that they are given, which shows what the preconditions let through. */
    private static final String HUMMING = """
            verbs:
              - {name: hum, patterns: ["hum {text}"]}
              - {name: trill, patterns: ["trill {text}"]}
            systems:
              - name: clear_throat
                phase: guard
                announces: true
                reads: [hum]
                sql: |
                  WITH learnt AS (INSERT INTO tunes SELECT 'dirge', 1 FROM batch WHERE text = 'hoarsely')
                  SELECT 'coughed' AS kind, actor FROM batch WHERE text = 'hoarsely'
              - name: listen
                phase: guard
                reads: [hum, trill]
                precondition: {kinds: [hum], query: "SELECT FROM tunes WHERE tune = text AND 1 / ease > 0",
                               watches: {actor: [name]}}
                sql: INSERT INTO notes (note) SELECT 'guard ' || text FROM batch
              - {name: hum, phase: verb, reads: [hum, trill], sql: "SELECT 'hummed' AS kind, actor, text FROM batch"}
              - name: echo
                phase: reaction
                reads: [hummed]
                precondition: {query: "SELECT FROM tunes WHERE tune = text"}
                sql: INSERT INTO notes (note) SELECT 'reaction ' || text FROM batch
              - name: encore
                phase: timer
                every_ms: 1000
                precondition: {query: "SELECT FROM tunes WHERE tune = 'encore'"}
                sql: INSERT INTO notes (note) VALUES ('timer')
              - name: finale
                phase: timer
                every_ms: 1000
                precondition: {query: "SELECT ease * 1000 AS due_ms FROM tunes WHERE tune = 'finale'"}
                sql: INSERT INTO notes (note) VALUES ('finale')
            messages:
              hummed: {actor: "You hum {text}."}
              coughed: {actor: You cough.}
            """;

    private final TestDatabase database = withTunes();
    private final SteppedWorld world = new SteppedWorld(database.withModule(HUMMING));
    private final List<Player> players = world.join("Ann", "Bob");
    private final Player ann = players.get(0);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aSystemIsGivenOnlyTheRowsThatItsPreconditionKeeps() {
        players.get(1).type("hum jig");

        assertThat(ann.run("hum dirge")).containsExactly("You hum dirge.");
        assertThat(players.get(1).read()).containsExactly("You hum jig.");
        assertThat(takeNotes()).containsExactly("guard jig", "reaction jig");
    }

    @Test
    void aTimerWaitsUntilTheDueTimeThatItsPreconditionGives() {
        database.execute("INSERT INTO tunes VALUES ('finale', 3600)");
        world.pass(Duration.ofSeconds(3));
        assertThat(takeNotes()).isEmpty();

        database.execute("UPDATE tunes SET ease = 10 WHERE tune = 'finale'");
        world.pass(Duration.ofSeconds(3));
        assertThat(takeNotes()).isEmpty();

        world.pass(Duration.ofSeconds(5));
        assertThat(takeNotes()).containsOnly("finale");
    }

    @Test
    void aKindThatThePreconditionDoesNotJudgeIsKept() {
        ann.run("trill dirge");

        assertThat(takeNotes()).containsExactly("guard dirge");
    }

    @Test
    void aCachedAnswerGivesWayToAChangeMadeEarlierInTheTick() {
        ann.run("hum dirge");
        assertThat(takeNotes()).isEmpty();

        players.get(1).type("hum hoarsely");
        ann.run("hum dirge");

        assertThat(takeNotes()).containsExactly("guard dirge", "reaction dirge");
    }

    @Test
    void aCachedAnswerGivesWayToAnotherWritersChangeInATableThatItsWatchesLeaveOut() {
        ann.run("hum dirge");
        assertThat(takeNotes()).isEmpty();

        database.execute("INSERT INTO tunes VALUES ('dirge', 1)");
        ann.run("hum dirge");

        assertThat(takeNotes()).containsExactly("guard dirge", "reaction dirge");
    }

    @Test
    void aTimerRunsOnlyWhileItsPreconditionFindsWork() {
        world.pass(Duration.ofSeconds(3));
        assertThat(takeNotes()).isEmpty();

        database.execute("INSERT INTO tunes VALUES ('encore', 1)");
        world.pass(Duration.ofSeconds(3));
        assertThat(takeNotes()).containsExactly("timer", "timer", "timer");
    }

    @Test
    void aPreconditionThatFailsCostsNobodyACommandAndIsSkippedForAWhile() {
        database.execute("INSERT INTO tunes VALUES ('fugue', 0)");

        assertThat(ann.run("hum fugue")).containsExactly("You hum fugue.");
        ann.run("hum dirge");
        assertThat(takeNotes()).containsExactly("guard fugue", "reaction fugue", "guard dirge");

        world.pass(Duration.ofMillis(PreconditionRunner.BACKOFF_MS));
        takeNotes();
        ann.run("hum dirge");
        assertThat(takeNotes()).isEmpty();
    }

    private static TestDatabase withTunes() {
        TestDatabase database = Yard.create();
        database.execute("CREATE TABLE tunes AS SELECT 'jig' AS tune, 1 AS ease");
        return database;
    }

    private List<String> takeNotes() {
        return database.column("WITH taken AS (DELETE FROM notes RETURNING *) SELECT note FROM taken ORDER BY id");
    }
}
