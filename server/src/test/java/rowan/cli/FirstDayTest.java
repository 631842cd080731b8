package rowan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rowan.testing.RunningServer;
import rowan.testing.Slow;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;

/** A new operator changes a running game, makes the usual mistakes, builds in the game, and rebuilds from files. */
@Slow
class FirstDayTest {
    private static final String YARD = "SELECT world.start(world.room('mill/yard', 'Mill Yard', 'Chaff drifts.'));\n";
    private static final String MILL = YARD + """
            SELECT world.room('mill/floor', 'Grinding Floor', 'The stones turn.');
            SELECT world.exit('mill/yard', 'north', 'mill/floor', enabled => false);
            SELECT world.thing('mill/bell', 'the miller''s bell', place => 'mill/yard');
            SELECT world.verb('ring', ARRAY['ring {object}']);
            SELECT world.trigger('mill/rung', 'ring', 'mill/bell',
                world.then_enable('mill/yard', 'north'), world.then_enable('mill/floor', 'south'),
                world.then_tell('A shutter goes up.'));
            SELECT world.prefab('rat', '{"name": {"name": "a rat"}, "type": {}, "purse": {"coins": 3}}');
            SELECT world.thing('mill/rat', place => 'mill/floor', prefabs => '{rat}');
            SELECT world.attach('mill/rat', 'health', '{"health": 1}');
            SELECT world.prefab('bun', '{"name": {"name": "a bun"}, "takeable": {}, "eatable": {}}');
            SELECT world.shop(world.thing('mill/miller', 'the miller', place => 'mill/floor'));
            SELECT world.ware('mill/miller', 'bun', 2);
            """;
    private static final String DEFINITIONS = """
            SELECT key || ' ' || name || ' ' || fields FROM engine.keys, components, engine.authored(key, name) AS fields
            WHERE defined_by IS NOT NULL AND fields IS NOT NULL ORDER BY 1""";

    @TempDir
    Path content;

    @Test
    void aZoneIsAddedUnderAPlayerAndWhatSheDigsOutlivesTheDatabase() throws IOException, SQLException {
        Path file = content.resolve("R__mill.sql");
        List<String> built;
        try (TestDatabase live = TestDatabase.engine()) {
            Files.writeString(file, YARD);
            rowan(live, 0, "content", "apply");
            try (RunningServer server = new RunningServer(live.address(), 0);
                    TelnetClient ann = server.signUp("Ann")) {
                Files.writeString(file, MILL.replace("'north', 'mill/floor'", "'north', 'mill/flor'"));
                assertThat(rowan(live, 1, "content", "check"))
                        .contains("R__mill.sql:3:", "'mill/flor'", "Did you mean 'mill/floor'?");
                Files.writeString(file, MILL.replace("miller''s", "miller's"));
                assertThat(rowan(live, 1, "content", "check")).contains("R__mill.sql:4:", "apostrophe");
                Files.writeString(file, MILL.replace("{\"health\": 1}", "{\"helth\": 1}"));
                assertThat(rowan(live, 1, "content", "apply"))
                        .contains("R__mill.sql:11:", "Did you mean 'health'?", "No content was applied");

                Files.writeString(file, MILL);
                assertThat(rowan(live, 0, "content", "check")).contains("mill/floor", "no warnings");
                rowan(live, 0, "content", "apply");
                playTheZone(ann);

                rowan(live, 0, "role", "Ann", "admin");
                say(ann, "dig up The Loft", "mill/loft");
                say(ann, "describe mill/loft Sacks to the rafters.", "mill/loft");
                say(ann, "up", "Sacks to the rafters.");
                rowan(
                        live,
                        0,
                        "content",
                        "export",
                        "--out",
                        content.resolve("R__built.sql").toString());
                built = live.column(DEFINITIONS);
                rowan(live, 0, "content", "apply");
                assertThat(live.column(DEFINITIONS)).isEqualTo(built);
                say(ann, "down", "Grinding Floor");
            }
        }
        try (TestDatabase rebuilt = TestDatabase.engine()) {
            rowan(rebuilt, 0, "content", "apply");
            assertThat(rebuilt.column(DEFINITIONS))
                    .isEqualTo(built)
                    .anyMatch(row -> row.contains("Sacks to the rafters."));
        }
    }

    private static void playTheZone(TelnetClient ann) {
        // The server hears of the new verb a moment after the commit.
        for (int tries = 1; !say(ann, "ring bell", "> ").contains("A shutter goes up."); tries++) {
            assertThat(tries).as("rings of the bell").isLessThan(2_000);
        }
        say(ann, "north", "Grinding Floor");
        say(ann, "kill rat", "You kill the rat.");
        say(ann, "loot", "3 coins");
        say(ann, "buy bun", "You buy");
    }

    private static String say(TelnetClient player, String line, String reply) {
        player.send(line);
        return player.await(reply);
    }

    private String rowan(TestDatabase database, int status, String... arguments) {
        var environment = Map.of("ROWAN_DB", database.address().jdbcUrl(), "ROWAN_CONTENT", content.toString());
        StringWriter said = new StringWriter();
        PrintWriter writer = new PrintWriter(said);
        assertThat(Main.run(environment, writer, writer, arguments))
                .as("%s", said)
                .isEqualTo(status);
        return said.toString();
    }
}
