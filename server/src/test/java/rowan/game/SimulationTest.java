package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import rowan.testing.OptionalModules;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

/** Bots fight, loot, trade and shop at random in a crowded little world, which is checked after every tick. */
@Slow
class SimulationTest {
    private static final List<String> NAMES = List.of("Ann", "Bob", "Cy", "Dot", "Eve", "Flo");
    private static final int TICKS = 300;
    private static final String WORLD = """
            SELECT world.combat_rules('{"round_ms": 300, "corpse_ms": 6000, "player_corpse_ms": 6000, "level_step": 20}');
            SELECT world.zone('t', reset_every => '11 seconds');
            SELECT world.start(world.attach(world.room('t/shop', 'Shop'), 'safe'));
            SELECT world.exit('t/shop', 'east', world.attach(world.room('t/pit', 'Pit'), 'arena'));
            SELECT world.prefab('bun', '{"name": {"name": "a bun"}, "takeable": {}, "eatable": {}, "valuable": {"value": 4}}');
            SELECT world.prefab('club', '{"name": {"name": "a club"}, "takeable": {}, "weapon": {}, "valuable": {"value": 8}}');
            SELECT world.prefab('rat', '{"name": {"name": "a rat"}, "health": {"health": 6}, "weapon": {"damage": 7},
                "purse": {"coins": 9}, "carrier": {}, "mind": {"every_ms": 1000}, "aggressive": {}, "scavenger": {}, "coward": {}}');
            SELECT world.prefab('strong', '{"health": {"health": {"times": 2}}}');
            SELECT world.spawner('t/rats', '{rat}', 't/pit', population => 3, delay => '1 second',
                                 layers => '[{"strong": 1, "": 2}]', carrying => '{bun}');
            SELECT world.shop(world.thing('t/baker', 'a baker', place => 't/shop'));
            SELECT world.ware('t/baker', 'bun', 3), world.ware('t/baker', 'club', 10, stock => 2, restock_every => '5 s');
            SELECT world.coins('t/tip', 7, place => 't/shop');
            UPDATE engine.clock SET seed = %d""";
    private static final List<String> LINES = List.of(
            "east",
            "west",
            "west",
            "kill rat",
            "kill rat",
            "kill @",
            "flee",
            "take all",
            "take all from corpse",
            "buy bun",
            "buy club",
            "wield club",
            "sell bun",
            "sell club",
            "eat bun",
            "drop all",
            "drop 2 coins",
            "give 3 coins to @",
            "give bun to @",
            "trade with #",
            "trade with #",
            "trade add bun",
            "trade 2 coins",
            "trade accept",
            "trade accept",
            "trade accept");
    /** Each row is a breach. Coins that change hands must add up to nothing, and only the test itself edits purses. */
    private static final String BREACHES = """
            SELECT 'nowhere: ' || label FROM entities JOIN name_components ON entity_id = id
            WHERE NOT EXISTS (SELECT FROM room_components WHERE entity_id = game.room_of(id))
            UNION ALL
            SELECT 'health ' || health || ' of ' || max_health FROM health_components
            WHERE health NOT BETWEEN 1 AND max_health
            UNION ALL
            SELECT 'coins ' || reason || ' ' || total FROM coin_flows
            WHERE CASE reason WHEN 'passed' THEN total <> 0 WHEN 'edited' THEN total <> 240
                  ELSE reason NOT IN ('created', 'destroyed', 'paid by shops', 'spent in shops') END
            UNION ALL
            SELECT 'coins ' || held || ', flows ' || flowed
            FROM (SELECT coalesce((SELECT sum(coins) FROM purse_components), 0)
                         + coalesce((SELECT sum(coins) FROM pile_components), 0) AS held,
                         coalesce((SELECT sum(total) FROM coin_flows), 0) AS flowed) AS totals
            WHERE held <> flowed""";

    private record Run(List<String> seen, List<String> world) {}

    @Test
    void theWorldStaysSoundAndTheSameSeedGivesTheSameWorld() {
        Run first = run(7, Set.of());

        assertThat(String.join("\n", first.seen()))
                .contains("You buy", "You sell", "You kill", "kills you", "from the corpse", "the exchange is made")
                .doesNotContain("Something went wrong", "out of order");
        assertThat(run(7, Set.of())).isEqualTo(first);
        assertThat(run(8, Set.of()).world()).isNotEqualTo(first.world());
    }

    @Test
    void cachesChangeNeitherWhatPlayersAreSentNorTheWorld() {
        long seed = Long.getLong("seed", 7);
        Run cached = run(seed, Set.of(), (world, bot) -> watchEverything(bot));
        Run uncached = run(seed, Set.of(), (world, bot) -> {
            world.disableCaches();
            watchEverything(bot);
        });

        assertThat(String.join("\n", cached.seen())).contains("[Char.Vitals]", "[Room.Info]", "(prompt)", "You kill");
        assertThat(cached.seen()).isEqualTo(uncached.seen());
        assertThat(cached.world()).isEqualTo(uncached.world());
    }

    @Test
    void theWorldStaysSoundWithHalfOfTheModulesOff() {
        List<String> modules = new ArrayList<>(OptionalModules.all());
        Collections.shuffle(modules, new Random(Long.getLong("seed", 1)));
        Set<String> off = new TreeSet<>();
        for (int i = 0; off.size() < modules.size() / 2; i++) {
            off.addAll(OptionalModules.withDependents(modules.get(i)));
        }

        assertThat(String.join("\n", run(7, off).seen()))
                .as("without %s", off)
                .contains("Pit", "You don't know how to")
                .doesNotContain("Something went wrong", "out of order");
    }

    private static void watchEverything(SteppedWorld.Player bot) {
        bot.takeData();
        bot.showPrompts();
    }

    private static Run run(long seed, Set<String> off) {
        return run(seed, off, (world, bot) -> {});
    }

    private static Run run(long seed, Set<String> off, BiConsumer<SteppedWorld, SteppedWorld.Player> prepare) {
        TestDatabase database = TestDatabase.engine();
        database.execute(WORLD.formatted(seed));
        OptionalModules.switchOff(off).forEach(database::execute);
        try (SteppedWorld world = new SteppedWorld(database)) {
            List<SteppedWorld.Player> bots = world.join(NAMES.toArray(String[]::new));
            bots.forEach(bot -> prepare.accept(world, bot));
            database.execute(
                    "UPDATE purse_components SET coins = 40 WHERE entity_id IN (SELECT character_id FROM accounts)");
            Random random = new Random(seed);
            List<String> seen = new ArrayList<>();
            for (int tick = 0; tick < TICKS; tick++) {
                for (int bot = 0; bot < bots.size(); bot++) {
                    // Neighbours trade with each other, or a trade would seldom open.
                    bots.get(bot)
                            .type(LINES.get(random.nextInt(LINES.size()))
                                    .replace("@", NAMES.get(random.nextInt(NAMES.size())))
                                    .replace("#", NAMES.get(bot ^ 1)));
                }
                world.stepAfter(Duration.ofMillis(100));
                assertThat(database.column(BREACHES))
                        .as("seed %d, tick %d", seed, tick)
                        .isEmpty();
                bots.forEach(bot -> seen.addAll(bot.read()));
            }
            return new Run(seen, database.column("SELECT id || ' ' || components FROM entity_overview ORDER BY id"));
        }
    }
}
