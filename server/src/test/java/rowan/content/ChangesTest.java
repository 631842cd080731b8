package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.Problem;

/** Reactions to changes and {@code watches}, where the kernel's transcript cannot show them. */
class ChangesTest extends ModuleFixture {
    private static final String NOTE = "INSERT INTO notes SELECT kind || ' ' || game.key_of(object) FROM batch";
    private static final String SYSTEM =
            "SELECT world.system('%s', 'reaction', reads => '{gained:safe, lost:safe}', sql => $$" + NOTE + "$$);";
    private static final String TALLY = """
            verbs:
              - {name: tally, patterns: [tally]}
            systems:
              - name: tally
                phase: view
                reads: [tally]
                watches:
                  actor: [purse]
                  watched_things: [position(holder_id)]
                precondition:
                  query: SELECT FROM purse_components WHERE entity_id = actor
                  watches: {actor: [name]}
            """;

    @BeforeEach
    void makeRooms() {
        database.execute(
                "CREATE TABLE notes (note text); SELECT world.start(world.room('t/hall')), world.room('t/den')");
    }

    @Test
    void aChangeWaitsUntilTheServerHasReadTheSystemThatCameWithIt() {
        database.execute(SYSTEM.formatted("first"));
        type("look");

        database.execute(SYSTEM.formatted("second") + "SELECT world.attach('t/hall', 'safe')");
        assertThat(notesAfterASecond()).isEmpty();

        world.reloadRules();
        assertThat(notesAfterASecond()).containsExactly("gained:safe t/hall", "gained:safe t/hall");
    }

    @Test
    void aModuleIsGivenWhatItsOwnRunChangesEvenWithDeferredChecksPending() throws IOException {
        database.execute("""
                CREATE TABLE twin_components (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
                    twin bigint REFERENCES twin_components DEFERRABLE INITIALLY DEFERRED);
                SELECT world.component('twin')""");
        write("modules/twins/module.yaml", "systems: [{name: note, phase: reaction, reads: [gained:twin, lost:twin]}]");
        write("modules/twins/systems/note.sql", NOTE);
        write(
                "modules/twins/migrations/V1__before.sql",
                "INSERT INTO twin_components VALUES (world.id('t/den'), world.id('t/hall'))");
        write("V1__after.sql", "INSERT INTO twin_components VALUES (world.id('t/hall'), world.id('t/den'))");
        apply();
        type("look");

        assertThat(notesAfterASecond()).containsExactly("gained:twin t/hall");

        database.execute("BEGIN; SET LOCAL session_replication_role = replica; DELETE FROM twin_components; COMMIT");
        assertThat(notesAfterASecond()).contains("lost:twin t/den", "lost:twin t/hall");
    }

    @Test
    void anOpenTransactionHoldsBackOnlyItsOwnEntities() throws SQLException {
        database.execute(SYSTEM.formatted("note"));
        type("look");
        database.execute("SELECT world.attach(key, 'safe') FROM unnest('{t/hall, t/den}'::text[]) AS key");
        try (Connection outside = database.address().connect()) {
            Sql.execute(outside, "BEGIN; DELETE FROM safe_components WHERE entity_id = world.id('t/hall')");
            assertThat(notesAfterASecond()).containsExactly("gained:safe t/den");

            Sql.execute(outside, "ROLLBACK");
            assertThat(notesAfterASecond()).containsExactly("gained:safe t/den", "gained:safe t/hall");
        }
    }

    @Test
    void aRoleWithRightsOnOnlyAWatchedTableCanWriteIt() {
        database.execute(SYSTEM.formatted("note"));
        type("look");

        database.execute(
                """
                BEGIN;
                CREATE ROLE %1$s; GRANT INSERT ON safe_components TO %1$s; SET LOCAL ROLE %1$s;
                INSERT INTO safe_components VALUES (%2$s);
                RESET ROLE; DROP OWNED BY %1$s; DROP ROLE %1$s;
                COMMIT""".formatted(database.value("SELECT current_database()"), database.value("SELECT world.id('t/den')")));

        assertThat(notesAfterASecond()).containsExactly("gained:safe t/den");
    }

    @Test
    void aMistakeInWatchesIsNamedWithItsLine() throws IOException {
        write("modules/tally/systems/tally.sql", """
                SELECT 'count' AS kind, actor, 'x' AS word, ARRAY[actor] AS watched_things FROM batch""");

        assertThat(errorWith("[purse]", "[purs]")).contains("module.yaml:8: the system tally: `watches` has 'purs'");
        assertThat(errorWith("holder_id", "holder")).contains("module.yaml:9: ", "'position(holder)'");
        assertThat(errorWith("watched_things", "word"))
                .contains("module.yaml:9: ", "the key 'word'", "These do: actor, object, target, watched_things.");
        assertThat(errorWith("{actor:", "{watched_things:")).contains("These do: actor, object, target.");
    }

    private String errorWith(String right, String wrong) throws IOException {
        write("modules/tally/module.yaml", TALLY.replace(right, wrong));
        return catchThrowableOfType(Problem.class, this::apply).getMessage();
    }

    private List<String> notesAfterASecond() {
        world.pass(Duration.ofSeconds(1));
        return database.column("SELECT note FROM notes ORDER BY note");
    }
}
