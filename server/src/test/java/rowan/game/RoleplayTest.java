package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rowan.content.BundledWorld;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

/** What a transcript cannot show of the module {@code roleplay}: its cost, and the ids that clients get. */
class RoleplayTest {
    private static final String DESCRIBE_EVERYONE = """
            INSERT INTO short_description_components (entity_id, text)
            SELECT character_id, 'a ' || reverse(lower(name)) || ' pilot' FROM accounts ON CONFLICT DO NOTHING""";

    private final TestDatabase database = withAHall();
    private final SteppedWorld world = new SteppedWorld(database);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    @Slow
    void aCrowdOfStrangersCostsNoMoreStatementsThanPeopleWithNoDescriptions() {
        Player ann = world.join("Ann", "Bob").get(0);
        ann.takeData();
        List<Long> undescribed = statementsOfSomePlay(ann);
        database.execute(DESCRIBE_EVERYONE);
        List<Long> amongTwo = statementsOfSomePlay(ann);

        world.join(IntStream.range(0, 30)
                .mapToObj(number -> "Zed" + (char) ('a' + number / 10) + (char) ('a' + number % 10))
                .toArray(String[]::new));
        database.execute(DESCRIBE_EVERYONE);

        assertThat(statementsOfSomePlay(ann)).isEqualTo(amongTwo).isEqualTo(undescribed);
        assertThat(String.join(" ", ann.run("look"))).contains("a jcdez pilot").doesNotContain("Zed");
    }

    @Test
    void oneLabelDoesNotGiveOneIdToAPersonInAndOutOfDisguise() {
        List<Player> players = world.join("Ann", "Bob");
        Player bob = players.get(1);
        database.execute(DESCRIBE_EVERYONE);
        bob.takeData();
        String plain = idOfSuspect(bob.run("remember pilot as Suspect"));

        players.get(0).run("wear mask");
        bob.read();

        assertThat(idOfSuspect(bob.run("remember figure as Suspect"))).isNotEqualTo(plain);
    }

    /** The second round of the same play, when all that can be cached is. */
    private List<Long> statementsOfSomePlay(Player player) {
        List<Long> counts = new ArrayList<>();
        for (int round = 0; round < 2; round++) {
            counts.clear();
            for (String line : List.of("look", "say hello", "emote waves")) {
                long before = world.statementCount();
                player.run(line);
                counts.add(world.statementCount() - before);
            }
        }
        return counts;
    }

    private static String idOfSuspect(List<String> lines) {
        Matcher entry =
                Pattern.compile("\"id\":\"(\\d+)\",\"name\":\"Suspect\"").matcher(String.join("", lines));
        assertThat(entry.find()).as("%s", lines).isTrue();
        return entry.group(1);
    }

    private static TestDatabase withAHall() {
        TestDatabase database = TestDatabase.of(BundledWorld.NONE, Set.of("roleplay"));
        database.execute("""
                SELECT world.start(world.room('t/hall', 'Hall'));
                SELECT world.attach_all(world.thing('t/mask', 'a mask', place => 't/hall'),
                    '{"takeable": {}, "wearable": {}, "disguise": {"text": "a masked figure"}}');""");
        return database;
    }
}
