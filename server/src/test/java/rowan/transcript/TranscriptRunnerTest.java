package rowan.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.Problem;
import rowan.testing.BuiltInTranscripts;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

@Slow
class TranscriptRunnerTest {
    private static final String HALL = "sql: SELECT world.room('t/hall', 'Hall')\nplayers: Ann\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            players: Ann/Ann looks                  @ 2 @ this is not a step: Ann looks
            Ann> look/    Ann| Hall/  Ann| Exits    @ 3 @ this line continues no step: Ann| Exits
            sql: SELECT 1,//  2                     @ 3 @ this line continues no step: 2
            players: Ann/world: starter             @ 2 @ only comments may come before
            world: moon                             @ 1 @ no world is called moon
            wait 99999999999 s                      @ 1 @ this is not a step
            '# Nothing.'                            @ 1 @ this transcript has no steps
            """)
    void aMistakeOfFormIsFoundBeforeAnyPlay(String text, int line, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n')))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("test.txt:" + line + ": " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            Bob> look                               @ 3 @ Bob is not logged in
            Ann drops link/Ann> look                @ 4 @ Ann is not logged in
            restart/Ann> look                       @ 4 @ Ann is not logged in
            sql:/  SELECT 1;/  SELECT nonsense      @ 5 @ column "nonsense" does not exist
            query: SELECT 1 FROM nowhere            @ 3 @ relation "nowhere" does not exist
            query: SELECT generate_series(1, 20000) @ 3 @ with this step's output, the transcript has over 10000 lines
            refused: SELECT 1                       @ 3 @ this SQL was expected to fail
            sql: BEGIN                              @ 3 @ this step leaves a transaction open
            wait 3601 s                             @ 3 @ a wait lasts at most 3600 s
            """)
    void aStepThatCannotBePlayedNamesItsLine(String steps, int line, String message) {
        assertThatThrownBy(() -> play(HALL + steps.replace('/', '\n')))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("test.txt:" + line + ": " + message);
    }

    @Test
    void aSystemThatFailsUnseenFailsTheTranscript() {
        assertThatThrownBy(() -> play(HALL + """
                        sql: SELECT world.system('echo', 'reaction', reads => '{said}',
                          sql => $$SELECT 'said' AS kind, actor FROM batch WHERE 1 / (actor - actor) = 1$$)
                        Ann> say hello
                        """))
                .hasMessageContainingAll("test.txt:5: echo failed", "division by zero");
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void aDatabaseThatStopsTakingWritesEndsThePlay() {
        assertThatThrownBy(() -> play(HALL + """
                        sql: DO $$ BEGIN
                          EXECUTE format('ALTER DATABASE %I SET default_transaction_read_only = on', current_database());
                          PERFORM pg_terminate_backend(pid, 10000) FROM pg_stat_activity
                          WHERE datname = current_database() AND application_name = 'rowan tick';
                          END $$
                        sql: DO $$ BEGIN END $$
                        Ann> say hello
                        """)).hasMessageContaining("test.txt:9: The world is paused");
    }

    @Test
    void lineEndingsMarksAndTrailingSpacesDoNotCount() throws IOException {
        Transcript transcript = read("\uFEFFquery: SELECT 'é' \r\n    = é\t\r\n  \r\nquery: SELECT 2\r\n    = 2");

        assertThat(transcript.diff(BuiltInTranscripts.play(transcript, List.of())))
                .isEmpty();
    }

    @Test
    void aDifferenceNamesItsLineAndAnUpdateRemovesIt() throws IOException {
        Transcript transcript = read("query: SELECT 1\n    = 1\nquery: SELECT E'a\\n\\nb'\n    = c\n");
        List<String> played = BuiltInTranscripts.play(transcript, List.of());

        assertThat(transcript.diff(played).orElseThrow())
                .contains("test.txt:4: ")
                .endsWith("-    = c\n+    = a\n+    =\n+    = b");
        transcript.update(played);
        Transcript updated = Transcript.read(transcript.file());
        assertThat(updated.diff(BuiltInTranscripts.play(updated, List.of()))).isEmpty();
    }

    @Test
    void theSetupRunsBeforeTheFirstStep() throws IOException {
        assertThat(BuiltInTranscripts.play(read(HALL + "Ann> kneel"), List.of("SELECT world.disable_verb('kneel')")))
                .last()
                .asString()
                .contains("don't know");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            '# No room of its own.'                                           @ Yard
            sql: SELECT world.room('x/b', 'First'), world.room('x/a')         @ First
            sql: SELECT world.room('x/b', 'First'), world.start('t/barn')     @ Barn
            world: none;sql: SELECT world.room('x/b', 'First')                @ Yard
            """)
    void playersStartInTheTranscriptsFirstRoomUnlessItSaysOtherwise(String steps, String room) throws IOException {
        try (TestDatabase database = Yard.create()) {
            // As a content file would have left it.
            database.execute("UPDATE engine.start_rooms SET source = '3 operator 2 R__yard.sql'");
            Transcript transcript = read(steps.replace(';', '\n') + "\nplayers: Ann\nAnn> look");

            assertThat(TranscriptRunner.play(transcript, database.address(), List.of(), true)
                            .lines())
                    .contains("    Ann| " + room);
        }
    }

    private List<String> play(String text) throws IOException {
        return BuiltInTranscripts.play(read(text), List.of());
    }

    private Transcript read(String text) throws IOException {
        return Transcript.read(Files.writeString(folder.resolve("test.txt"), text));
    }
}
