package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import rowan.rules.Resources;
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
              AND id NOT IN (%s)
            UNION ALL
            SELECT 'health ' || health || ' of ' || max_health FROM health_components
            WHERE health NOT BETWEEN 1 AND max_health
            UNION ALL
            SELECT 'coins ' || reason || ' ' || total FROM coin_flows
            WHERE CASE reason WHEN 'passed' THEN total <> 0 WHEN 'edited' THEN total <> 240
                  ELSE reason NOT IN ('created', 'destroyed', 'paid by shops', 'spent in shops',
                                      'bank fees', 'rent', 'paid in wages', 'guild fees') END
            UNION ALL
            SELECT 'coins ' || held || ', flows ' || flowed
            FROM (SELECT coalesce((SELECT sum(coins) FROM purse_components), 0)
                         + coalesce((SELECT sum(coins) FROM pile_components), 0) AS held,
                         coalesce((SELECT sum(total) FROM coin_flows), 0) AS flowed) AS totals
            WHERE held <> flowed""";

    /** Lines for the modules that are off until enabled. A bot types those of one errand in turn. */
    private static final List<String> ERRANDS = List.of(
            "deposit 6 coins; transfer 2 to @; withdraw 2 coins",
            "take ring; deposit ring; deposit nail",
            "talk to baker; 1; deposit nail; withdraw ring; withdraw nail; withdraw all coins",
            "gather seam; time; balance; craft nails; recipes; attributes",
            "take ring; north; rent here; drop ring; drop nail; drop 1 coin; home trust #; south",
            "talk to baker; 1; northeast; rent here; drop all; rent end; yes; southwest; home claim",
            "buy dog; drop nail; order dog take nail; order dog take ring; give 1 coin to dog",
            "hire porter; order porter take ring; order all drop all; release porter",
            "release dog; yes",
            "hide; sneak; east; kill rat; look; flee; west",
            "take ring; drop ring; hide ring; search",
            "buy mask; wear mask; pose waves; remove mask",
            "appearance a tall stranger; introduce myself",
            "take ring; talk to baker; 1; down; look; take all; drop ring; drop nail; drop 1 coin; up",
            "guild found The @ Fans; guild invite #; guild accept; guild leave",
            "flee; west; south; southwest; up");
    /** What a bot is told when each kind of deed succeeds. */
    private static final List<String> DEEDS = List.of(
            "You deposit \\d+ coins",
            "You withdraw \\d+ coin",
            "You transfer",
            "You deposit the",
            "You withdraw the",
            "You gather",
            "You make .*nails",
            "You rent this room",
            "You give up your home",
            "You claim",
            "The dog is now your companion",
            "You hire the porter",
            "A (dog|porter) takes",
            "You release",
            "You slip out of sight",
            "You hide the",
            "You find",
            "masked figure waves",
            "Strangers know you as",
            "Nave",
            "You found The",
            "Have a nail",
            "The moon is up",
            "Your standing with them");
    /** All that banks and housing keep outside any room. */
    private static final String STORED = """
            WITH RECURSIVE stored (id) AS (
                SELECT store_id FROM bank_accounts UNION SELECT store_id FROM home_stores
                UNION SELECT entity_id FROM position_components JOIN stored ON holder_id = id)
            TABLE stored""";
    /** Nothing uses a nail up. One that is stored, at home, in a private zone or with a companion is not litter. */
    private static final String NAILS = """
            SELECT entity_id FROM name_components JOIN position_components USING (entity_id) WHERE name = 'a nail'""";

    private static final String KEPT_NAILS = NAILS + " AND (entity_id IN (" + STORED + ")" + """
             OR holder_id IN (SELECT room_id FROM tenancies UNION SELECT entity_id FROM serving_components)
             OR game.zone_copy_at(holder_id) IS NOT NULL)""";

    private static final String EVERYTHING = "SELECT id || ' ' || components FROM entity_overview ORDER BY id";

    private record Run(List<String> seen, List<String> world) {}

    @Test
    void thingsAndCoinsAreConservedWithEveryModuleOnWhetherCachedOrNot() {
        long seed = Long.getLong("seed", 7);
        Run cached = runWithEveryModule(seed, world -> {});

        Map<String, Long> counts = new TreeMap<>();
        DEEDS.forEach(deed -> counts.put(
                deed,
                cached.seen().stream()
                        .filter(Pattern.compile(deed).asPredicate())
                        .count()));
        assertThat(cached.seen())
                .noneMatch(line -> line.contains("Something went wrong") || line.contains("out of order"));
        assertThat(counts).as("seed %d", seed).doesNotContainValue(0L);
        Run uncached = runWithEveryModule(seed, SteppedWorld::disableCaches);
        assertThat(cached.seen()).containsExactlyElementsOf(uncached.seen());
        assertThat(cached.world()).isEqualTo(uncached.world());
    }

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
            List<SteppedWorld.Player> bots = bringBots(world, prepare);
            Random random = new Random(seed);
            List<String> seen = new ArrayList<>();
            for (int tick = 0; tick < TICKS; tick++) {
                for (int bot = 0; bot < bots.size(); bot++) {
                    bots.get(bot).type(draw(LINES, bot, random));
                }
                world.stepAfter(Duration.ofMillis(100));
                assertThat(database.column(BREACHES.formatted("0")))
                        .as("seed %d, tick %d", seed, tick)
                        .isEmpty();
                bots.forEach(bot -> seen.addAll(bot.read()));
            }
            return new Run(seen, database.column(EVERYTHING));
        }
    }

    private static Run runWithEveryModule(long seed, Consumer<SteppedWorld> prepare) {
        TestDatabase database = TestDatabase.withEveryModule();
        database.execute(WORLD.formatted(seed));
        database.execute(Resources.read("rowan/game/opt-in-world.sql"));
        try (SteppedWorld world = new SteppedWorld(database)) {
            prepare.accept(world);
            List<SteppedWorld.Player> bots = bringBots(world, (ignored, bot) -> watchEverything(bot));
            Set<String> littered = new TreeSet<>();
            List<ArrayDeque<String>> plans =
                    bots.stream().map(bot -> new ArrayDeque<String>()).toList();
            Random random = new Random(seed);
            List<String> seen = new ArrayList<>();
            for (int tick = 0; tick < TICKS; tick++) {
                for (int bot = 0; bot < bots.size(); bot++) {
                    ArrayDeque<String> plan = plans.get(bot);
                    if (plan.isEmpty()) {
                        plan.addAll(List.of(draw(random.nextBoolean() ? LINES : ERRANDS, bot, random)
                                .split("; ", -1)));
                    }
                    bots.get(bot).type(plan.remove());
                }
                List<String> kept = database.column(KEPT_NAILS);
                littered.addAll(database.column(NAILS + " AND game.zone_copy_at(holder_id) IS NOT NULL"
                        + " AND holder_id IN (SELECT entity_id FROM room_components)"));
                world.stepAfter(Duration.ofMillis(250));
                bots.forEach(bot -> seen.addAll(bot.read()));
                String when = "seed %d, tick %d".formatted(seed, tick);
                assertThat(database.column(BREACHES.formatted(STORED))).as(when).isEmpty();
                assertThat(database.column(NAILS)).as(when).containsAll(kept);
                assertThat(database.column("SELECT entity_id FROM name_components WHERE name = 'a ring'"))
                        .as(when)
                        .hasSize(8);
            }
            assertThat(database.column("SELECT system || ': ' || error FROM system_faults"))
                    .isEmpty();
            assertThat(littered).as("nails left in a private zone").isNotEmpty();
            assertThat(database.column("SELECT reason FROM coin_flows WHERE total < 0"))
                    .contains("bank fees", "rent", "paid in wages", "guild fees");
            assertThat(Long.parseLong(database.value("SELECT count(*) FROM zone_copy_visits")))
                    .as("copies that are left, of those that were made")
                    .isLessThan(Long.parseLong(database.value("SELECT last_value FROM zone_copy_visits_number_seq")));
            return new Run(seen, database.column(EVERYTHING));
        }
    }

    private static List<SteppedWorld.Player> bringBots(
            SteppedWorld world, BiConsumer<SteppedWorld, SteppedWorld.Player> prepare) {
        List<SteppedWorld.Player> bots = world.join(NAMES.toArray(String[]::new));
        bots.forEach(bot -> prepare.accept(world, bot));
        world.database()
                .execute(
                        "UPDATE purse_components SET coins = 40 WHERE entity_id IN (SELECT character_id FROM accounts)");
        return bots;
    }

    /** Neighbours trade with each other, or a trade would seldom open. */
    private static String draw(List<String> lines, int bot, Random random) {
        return lines.get(random.nextInt(lines.size()))
                .replace("@", NAMES.get(random.nextInt(NAMES.size())))
                .replace("#", NAMES.get(bot ^ 1));
    }
}
