package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.testing.RunningServer;
import rowan.testing.Slow;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;

/** Content that was written for 0.1.0's starter world may use names that a new one's modules have. */
@Slow
class PlainStarterTest extends CommandFixture {
    private static final String TABLE = """
            CREATE TABLE recipe_components (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE, dish text);
            SELECT world.component('recipe');""";
    private static final String VERBS = """
            SELECT world.attach(world.thing('own/card', 'a card'), 'recipe', '{"dish": "porridge"}');
            SELECT world.verb(name, ARRAY[name], otherwise => 'You ' || name || ' as ever.')
            FROM unnest('{craft, hide, time, deposit}'::text[]) AS name;""";
    private static final List<String> OWN_VERBS = List.of("craft", "hide", "time", "deposit");
    private static final String NEW_MODULES =
            "SELECT name FROM engine.installed_modules WHERE manifest @> '{\"opt_in\": true}'";

    @BeforeEach
    void nameContent() {
        environment.put("ROWAN_CONTENT", home.resolve("content").toString());
    }

    @Test
    void anUpgradedStarterWorldKeepsItsNamesAndGainsNoModule() throws IOException, SQLException {
        try (TestDatabase live = TestDatabase.blank()) {
            rowan(live, 0, "restore", RELEASE_BACKUP);
            // The release's backup has no bundled world, so the starter's files run in the upgrade, as changed ones do.
            live.execute("UPDATE migrations.setup SET world = 'starter'");
            for (String name : live.column("SELECT DISTINCT name FROM migrations.texts WHERE layer = 'operator'")) {
                write(
                        name,
                        live.value("SELECT text FROM migrations.texts WHERE name = '%s' ORDER BY position DESC LIMIT 1"
                                .formatted(name)));
            }
            write("V900__recipes.sql", TABLE);
            write("R__own.sql", VERBS);
            write("tests/own.txt", "players: Cy\nCy> time\n    Cy| You time as ever.\n");

            rowan(live, 0, "content", "apply", "--world", "starter");

            assertPlaysAsBefore(live);
            rowan(live, 0, "content", "check");
            assertThat(rowan(live, 0, "test")).contains("1 passed");
            rowan(live, 0, "reset", "--yes");
            assertPlaysAsBefore(live);
            rowan(live, 0, "content", "apply", "--world", "starter");
            assertThat(live.column(NEW_MODULES)).isEmpty();
        }
    }

    @Test
    void aNewStarterWorldRefusesSuchNamesWithTheRemedy() throws IOException {
        Map<String, String> modules = Map.of(
                TABLE,
                "crafting",
                "SELECT world.verb('deposit', ARRAY['lodge']);",
                "banks",
                "SELECT world.message('job_stopped', actor => 'Done.');",
                "crafting",
                "SELECT world.verb('clock', ARRAY['time']);",
                "time");
        try (TestDatabase live = TestDatabase.starter()) {
            live.execute("UPDATE migrations.setup SET finished = false");
            for (Map.Entry<String, String> clash : modules.entrySet()) {
                write("V1__own.sql", clash.getKey());
                assertThat(rowan(live, 1, "content", "apply"))
                        .contains("enables the module " + clash.getValue(), "--world plain_starter on a new database");
            }
            write("V1__own.sql", "SELECT world.attach('house/gate', 'recipe', '{\"dish\": 1}');");
            assertThat(rowan(live, 1, "content", "apply")).doesNotContain("plain_starter");
        }
        write("V1__own.sql", TABLE);
        write("R__own.sql", VERBS);
        try (TestDatabase live = TestDatabase.blank()) {
            rowan(live, 0, "content", "apply", "--world", "plain_starter");
            assertIsPlain(live);
        }
    }

    private static void assertIsPlain(TestDatabase live) {
        assertThat(live.column(NEW_MODULES)).isEmpty();
        assertThat(live.column("SELECT key FROM engine.keys WHERE key IN ('village/square', 'village/bank')"))
                .containsExactly("village/square");
        assertThat(live.column("SELECT dish FROM recipe_components")).containsExactly("porridge");
    }

    private static void assertPlaysAsBefore(TestDatabase live) throws IOException, SQLException {
        assertIsPlain(live);
        try (RunningServer server = new RunningServer(live.address(), 0)) {
            TelnetClient ann = server.connect();
            ann.send("connect Ann " + RunningServer.PASSWORD);
            ann.await("Exits");
            for (String verb : OWN_VERBS) {
                ann.send(verb);
                ann.await("You " + verb + " as ever.");
            }
        }
    }

    private void write(String name, String text) throws IOException {
        Path file = home.resolve("content").resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
