package rowan.starter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rowan.content.BundledWorld;
import rowan.testing.OptionalModules;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

/** The second bundled game. What its bots saw is left in target/station.txt, and -Dseed=2 rolls other dice. */
@Slow
class StationTest {
    private static final Path FILES = Path.of("../world-content/src/main/resources/db/station");
    private static final Pattern INTERNAL_NAME = Pattern.compile("\\b(?:engine|game)\\.\\w+");

    @Test
    void twoBotsPlayFromCreationToBothEndings() throws IOException {
        TestDatabase database = TestDatabase.of(BundledWorld.STATION);
        database.execute("UPDATE engine.clock SET seed = " + Integer.getInteger("seed", 1));
        try (SteppedWorld world = new SteppedWorld(database)) {
            Party party = new Party(world);
            try {
                List.of("Ann", "Bob").forEach(party::admit);
                new Walkthrough(Path.of("src/test/resources/station.txt")).play(party);
            } finally {
                Files.createDirectories(Path.of("target"));
                Files.write(Path.of("target/station.txt"), party.diary);
            }
            assertThat(database.value("SELECT count(*) FROM quest_progress WHERE is_finished"))
                    .isEqualTo(database.value("SELECT 2 * count(*) FROM quest_components"));
            assertThat(database.column("TABLE world.failed_rows")).isEmpty();
        }
    }

    @Test
    void oxygenRunsOutSlowlyInASuitAndFastWithoutAndTheDeadGetTheirThingsBack() {
        TestDatabase database = TestDatabase.of(BundledWorld.STATION);
        try (SteppedWorld world = new SteppedWorld(database)) {
            world.skipCreation("Ann");
            SteppedWorld.Player ann = world.join("Ann").get(0);
            database.execute("""
                    SELECT game.make('suit', character_id), game.move(character_id, world.id('hull/porch'))
                    FROM accounts""");
            ann.run("wear suit");
            world.pass(Duration.ofSeconds(20));
            assertThat(Integer.parseInt(database.value("SELECT air FROM lungs_components")))
                    .isBetween(89, 91);

            ann.run("remove suit");
            world.pass(Duration.ofSeconds(60));
            assertThat(String.join("\n", ann.read()))
                    .containsSubsequence("down to a quarter", "nothing left to breathe", "You come round", "Arrivals");
            assertThat(String.join("\n", ann.run("score"))).contains("oxygen 100/100");
            assertThat(String.join("\n", ann.run("inventory"))).contains("pressure suit");
        }
    }

    @Test
    void itHasFortyRoomsAndEveryModuleThatIsOffUntilEnabled() {
        try (TestDatabase database = TestDatabase.of(BundledWorld.STATION)) {
            assertThat(database.column("SELECT title FROM room_components WHERE description <> ''"))
                    .hasSizeGreaterThanOrEqualTo(40);
            assertThat(database.column("SELECT name FROM world.modules WHERE is_on"))
                    .containsAll(OptionalModules.optIn());
            assertThat(database.column("SELECT warning.* FROM world.warnings AS warning WHERE key !~ '^webhook/'"))
                    .isEmpty();
        }
    }

    @Test
    void itsFilesUseOnlyWhatTheManualShows() throws IOException {
        String manual = textOf(Path.of("../docs"), ".md") + textOf(Path.of("../modules"), "README.md");
        assertThat(INTERNAL_NAME.matcher(textOf(FILES, ".sql")).results().map(MatchResult::group))
                .isNotEmpty()
                .allMatch(name -> name.startsWith("game."))
                .allMatch(name -> manual.contains(name + "(") || manual.contains("`" + name.substring(5) + "("));
    }

    private static String textOf(Path folder, String ending) throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(ending)).toList()) {
                text.append(Files.readString(file));
            }
        }
        return text.toString();
    }
}
