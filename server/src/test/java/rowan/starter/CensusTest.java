package rowan.starter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import rowan.database.SqlSplitter;
import rowan.database.SqlStatement;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

/** What the bundled world holds once its spawners have filled. ContentCheckTest shows that it gives no warning. */
@Slow
class CensusTest {
    private static final Path FILES = Path.of("../world-content/src/main/resources/db/starter");
    private static final Pattern TEXT_OR_COMMENT = Pattern.compile("(?s)\\$\\$.*?\\$\\$|'[^']*'|--[^\n]*");
    private static final Pattern PRIVATE_NAME =
            Pattern.compile("(?i)\\b(?:(?:engine|game|public)\\.\\w+|\\w+_components|entities)\\b");

    /** Components that no file could sensibly attach, and what brings each. */
    private static final Map<String, String> ONLY_IN_PLAY = Map.ofEntries(
            Map.entry("brief", "a player types brief"),
            Map.entry("corpse", "something dies"),
            Map.entry("fighting", "a fight begins"),
            Map.entry("follower", "a player follows another"),
            Map.entry("history_rules", "an operator chooses how long history is kept"),
            Map.entry("offered", "a thing is offered in a trade"),
            Map.entry("offline", "a player leaves"),
            Map.entry("passenger", "somebody boards a vehicle"),
            Map.entry("pilgrim", "a player kneels"),
            Map.entry("possessed", "a member of staff possesses something"),
            Map.entry("purchase", "a thing is bought"),
            Map.entry("resting", "a player rests"),
            Map.entry("trading", "a trade begins"),
            Map.entry("unhinted", "a player turns hints off"));

    private static SteppedWorld world;

    @BeforeAll
    static void fillTheWorld() {
        world = new SteppedWorld(TestDatabase.starter());
        world.join("Ann").get(0).run("calling lamplighter");
        for (int second = 0; second < 10; second++) {
            world.stepAfter(Duration.ofSeconds(1));
        }
    }

    @AfterAll
    static void closeTheWorld() {
        world.close();
    }

    @Test
    void thereAreTwoHundredRoomsWithSixLargeZonesAndOpenCountry() {
        String rooms = """
                SELECT key FROM engine.keys JOIN room_components USING (entity_id)
                WHERE description <> '' AND entity_id NOT IN (SELECT entity_id FROM country_components)""";
        assertThat(column(rooms)).hasSizeGreaterThanOrEqualTo(200);
        assertThat(column("SELECT split_part(key, '/', 1) FROM (" + rooms + ") rooms GROUP BY 1 HAVING count(*) >= 10"))
                .hasSizeGreaterThanOrEqualTo(6);
        assertThat(column("SELECT entity_id FROM country_components")).isNotEmpty();
    }

    @Test
    void thereAreEightQuests() {
        assertThat(column("SELECT title FROM quest_components")).hasSizeGreaterThanOrEqualTo(8);
    }

    @Test
    void thirtyKindsOfCreatureFromLayeredPrefabsAreAlive() {
        assertThat(column("""
                SELECT DISTINCT prefab.name
                FROM instance_components JOIN health_components USING (entity_id)
                JOIN game.prefabs AS prefab ON prefab.name = prefabs[1]
                WHERE game.is_creature(entity_id) AND cardinality(includes) >= 2""")).hasSizeGreaterThanOrEqualTo(30);
    }

    @Test
    void everyComponentAndBehaviourIsUsed() {
        assertThat(column("SELECT name FROM components WHERE id NOT IN (SELECT component_id FROM entity_components)"))
                .as("components that nothing in the bundled world has")
                .containsExactlyInAnyOrderElementsOf(ONLY_IN_PLAY.keySet());
    }

    @Test
    void itsFilesOnlyCallTheWorldApi() throws IOException {
        try (Stream<Path> listing = Files.list(FILES)) {
            List<Path> files = listing.toList();
            assertThat(files).isNotEmpty();
            for (Path file : files) {
                for (SqlStatement statement : SqlSplitter.split(Files.readString(file))) {
                    String code = TEXT_OR_COMMENT
                            .matcher(statement.text())
                            .replaceAll("")
                            .strip();
                    String where = file.getFileName() + ":" + statement.line();
                    assertThat(code).as(where).startsWith("SELECT world.");
                    assertThat(PRIVATE_NAME.matcher(code).results().map(MatchResult::group))
                            .as(where)
                            .isEmpty();
                }
            }
        }
    }

    @Test
    void itsOwnRuleSpinsOnlyAPennyThatOneHas() {
        SteppedWorld.Player bob = world.join("Bob").get(0);
        String purse = "UPDATE purse_components SET coins = %d FROM accounts WHERE entity_id = character_id";
        world.database().execute(purse.formatted(0));
        assertThat(bob.run("spin a penny")).containsExactly("You have not a penny to spin.");
        world.database().execute(purse.formatted(1));
        bob.read();
        assertThat(bob.run("spin")).singleElement().asString().matches("You spin a penny.* down (heads|fish)\\.");
    }

    private static List<String> column(String query) {
        return world.database().column(query);
    }
}
