package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

/**
 * An ordinary player lives the same day twice: alone, and while players and builders in the next zone hoard, type long
 * lines and set extreme numbers at random. No dice are rolled at home, so the two days must read the same.
 */
@Slow
class AwkwardSimulationTest {
    private static final List<Long> SEEDS = List.of(Long.getLong("seed", 1), Long.getLong("seed", 1) + 1);
    private static final String WORLD = """
            SELECT world.combat_rules('{"hit_chance": 1, "damage_spread": 0, "round_ms": 500, "level_step": 15}');
            SELECT world.prefab('bun', '{"name": {"name": "a bun"}, "takeable": {}, "eatable": {}, "valuable": {"value": 4}}');
            SELECT world.prefab('jug', '{"name": {"name": "a squat clay jug"}, "takeable": {}, "container": {}}');
            SELECT world.prefab('rat', '{"name": {"name": "a rat"}, "health": {"health": 4}, "carrier": {}, "level": {},
                                         "purse": {"coins": 9}}');

            SELECT world.zone('home', reset_every => '12 seconds'), world.room('home/shop', 'Shop');
            SELECT world.exit('home/shop', 'down', world.room('home/cellar', 'Cellar'));
            SELECT world.attach(world.thing('home/lamp', 'a lamp', place => 'home/shop'), 'takeable');
            SELECT world.trigger('home/stair', 'go', 'home/shop', world.unless(world.if_carrying('home/lamp')),
                                 world.then_refuse('Not without a lamp.'));
            SELECT world.thing('home/tap', 'a tap', place => 'home/shop');
            SELECT world.trigger('home/tapped', 'pull', 'home/tap', world.then_create('jug', '@actor'),
                                 world.then_wait('1 second'), world.then_tell('The tap drips.'));
            SELECT world.shop(world.thing('home/baker', 'a baker', place => 'home/shop')), world.ware('home/baker', 'bun', 1);
            SELECT world.spawner('home/rats', '{rat}', 'home/cellar', delay => '3 seconds');

            SELECT world.zone('wild', reset_every => '7 seconds'), world.start(world.room('wild/yard', 'Yard'));
            SELECT world.thing('wild/tap', 'a tap', place => 'wild/yard');
            SELECT world.trigger('wild/tapped', 'pull', 'wild/tap', world.then_create('jug', '@actor'));
            SELECT world.shop(world.thing('wild/baker', 'a baker', place => 'wild/yard')), world.ware('wild/baker', 'bun', 1);
            SELECT world.spawner('wild/rats', '{rat}', 'wild/yard', population => 5, delay => '1 second');

            -- An operator's rules, which suit an ordinary player and fail for a hoarder.
            CREATE TABLE loads (things smallint CHECK (things < 8));
            SELECT world.refusal('overloaded', 'Too heavy.');
            SELECT world.system('weigh', 'guard', reads => '{drop}', sql => $$
                SELECT 'overloaded' AS kind, actor FROM batch
                WHERE 1 / greatest(0, 12 - (SELECT count(*) FROM position_components WHERE holder_id = actor)) > 1 $$);
            SELECT world.system('note_load', 'reaction', reads => '{taken, bought}', sql => $$
                INSERT INTO loads SELECT (SELECT count(*) FROM position_components WHERE holder_id = actor) FROM batch $$)""";

    private static final List<String> ORDINARY_DAY = List.of(
            "down",
            "take lamp",
            "down",
            "kill rat",
            "score",
            "take all from corpse",
            "up",
            "buy bun",
            "eat bun",
            "pull tap",
            "inventory",
            "drop jug",
            "drop lamp",
            "look",
            "down",
            "say What a quiet day.",
            "score",
            "look");

    /** Each {@code #} becomes a number, and each {@code (words)*N} those words N times. */
    private static final List<String> PLAYERS_LINES = List.of(
            "(pull tap. )*12",
            "(pull tap. drop jug. )*8",
            "buy # buns",
            "buy 15 buns",
            "take all",
            "drop all",
            "take # jugs",
            "drop # coins",
            "give # coins to baker",
            "put all in jug",
            "give (jug )*59",
            "put (clay jug and )*19 bun in jug",
            "examine #.jug",
            "say (more )*700",
            "sell all",
            "kill rat");

    private static final List<String> BUILDERS_LINES = List.of(
            "spawn 20 jug",
            "spawn # jug every 1s",
            "spawn # rat",
            "set wild/rats spawner population #",
            "set wild/rats spawner delay #s",
            "set wild zone reset_every #s",
            "reset",
            "undo",
            "set wild/ogre level health_per_level #",
            "set wild/ogre level mana_per_level #",
            "set wild/ogre level level #",
            "set wild/ogre level worth #",
            "set wild/ogre health max_health #",
            "set wild/ogre health regeneration #",
            "set wild/ogre weapon damage #",
            "set wild/ogre mind every #s",
            "set wild/ogre velocity dx #",
            "set wild/ogre position x #",
            "attach wild/ogre scavenger",
            "attach wild/ogre aggressive",
            "set wild/tapped trigger effects [({\"do\": \"create\", \"what\": \"jug\"}, )*30 {\"do\": \"tell\", \"text\": \"Oh.\"}]",
            "describe here (endless )*450",
            "possess ogre. kill rat",
            "return",
            "kill ogre");

    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "-1",
            "100",
            "1000",
            "1000000",
            "1000000000",
            "2147483647",
            "9223372036854775807",
            "1e308",
            "NaN");
    private static final Pattern REPEATED = Pattern.compile("\\(([^()]*)\\)\\*(\\d+)");

    private record Day(List<String> ordinary, String awkward, List<String> failedSystems) {}

    @Test
    void nothingIsSwitchedOffAndTheOrdinaryPlayersDayIsTheSame() {
        List<String> alone = live(0, false).ordinary();
        assertThat(String.join("\n", alone))
                .contains("Not without a lamp.", "You kill the rat.", "experience", "You buy", "The tap drips.")
                .doesNotContain("Something went wrong");

        for (long seed : SEEDS) {
            Day crowded = live(seed, true);
            assertThat(crowded.ordinary()).as("seed %d", seed).isEqualTo(alone);
            assertThat(crowded.awkward()).as("seed %d", seed).contains("Something went wrong");
            assertThat(crowded.failedSystems()).as("seed %d", seed).contains("weigh", "note_load");
        }
    }

    private static Day live(long seed, boolean isCrowded) {
        TestDatabase database = TestDatabase.engine();
        database.execute(WORLD);
        try (SteppedWorld world = new SteppedWorld(database)) {
            Player ann = world.join("Ann").get(0);
            database.execute("UPDATE position_components SET holder_id = world.id('home/shop')"
                    + " WHERE entity_id = (SELECT character_id FROM accounts)");
            List<Player> awkward = isCrowded ? bringAwkwardOnes(world) : List.of();
            ann.read();
            Random random = new Random(seed);
            List<String> ordinary = new ArrayList<>();
            StringBuilder others = new StringBuilder();
            for (int turn = 0; turn < 2 * ORDINARY_DAY.size(); turn++) {
                for (int i = 0; i < awkward.size(); i++) {
                    awkward.get(i).type(line(i < 2 ? BUILDERS_LINES : PLAYERS_LINES, random));
                }
                ann.type(ORDINARY_DAY.get(turn % ORDINARY_DAY.size()));
                world.pass(Duration.ofSeconds(1));
                ordinary.addAll(ann.read());
                awkward.forEach(player -> others.append(player.read()));
                assertThat(database.column("SELECT system || ': ' || error FROM system_faults WHERE is_off"))
                        .as("seed %d, turn %d", seed, turn)
                        .isEmpty();
            }
            return new Day(ordinary, others.toString(), database.column("SELECT system FROM system_faults"));
        }
    }

    /** Two builders, and then three players. */
    private static List<Player> bringAwkwardOnes(SteppedWorld world) {
        List<Player> awkward = world.join("Bea", "Bix", "Hob", "Hew", "Hal");
        world.database().execute("""
                UPDATE accounts SET role = 'builder' WHERE name IN ('Bea', 'Bix');
                SELECT world.grant_zone('Bea', 'wild'), world.grant_zone('Bix', 'wild');
                UPDATE purse_components SET coins = 5000
                WHERE entity_id IN (SELECT character_id FROM accounts WHERE name <> 'Ann')""");
        awkward.get(0).run("create wild/ogre an ogre");
        for (String component : List.of("health health=50", "level", "carrier", "type")) {
            awkward.get(0).run("attach ogre " + component);
        }
        return awkward;
    }

    private static String line(List<String> lines, Random random) {
        String line = lines.get(random.nextInt(lines.size())).replace("#", NUMBERS.get(random.nextInt(NUMBERS.size())));
        return REPEATED.matcher(line)
                .replaceAll(words -> Matcher.quoteReplacement(words.group(1).repeat(Integer.parseInt(words.group(2)))));
    }
}
