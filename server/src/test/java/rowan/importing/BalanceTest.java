package rowan.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.areas.Mobile;
import rowan.areas.SourceLocation;
import rowan.testing.TestDatabase;

/** Duels with the engine's own blows, between an imported creature and a character with the gear of their level. */
class BalanceTest {
    private static final String DUELS = """
            WITH rounds AS (
                SELECT duel, round,
                       sum(coalesce(dealt.amount, 0)) OVER so_far AS dealt,
                       sum(coalesce(taken.amount, 0)) OVER so_far AS taken
                FROM generate_series(1, 100) AS duel, generate_series(1, 40) AS round,
                     world.id('t/hero') AS hero, world.id('t/foe') AS foe,
                     game.blow(hero, foe, duel, round) AS dealt, game.blow(foe, hero, duel, round) AS taken
                WINDOW so_far AS (PARTITION BY duel ORDER BY round)
            )
            SELECT round(avg(least(100, 100 * taken / %d)))
            FROM (SELECT coalesce(min(taken) FILTER (WHERE dealt >= %d), max(taken)) AS taken
                  FROM rounds GROUP BY duel) AS ends""";

    @ParameterizedTest(name = "level {0} against level {1} loses {2}% to {3}% of their health")
    @CsvSource({
        "1, 1, 25, 55",
        "5, 5, 35, 65",
        "10, 10, 35, 65",
        "25, 25, 35, 65",
        "50, 50, 35, 65",
        "10, 5, 0, 25",
        "30, 15, 0, 25",
        "1, 5, 95, 100",
        "10, 20, 95, 100"
    })
    void fightsAreAsHardAsTheirLevels(int level, int foeLevel, int least, int most) {
        Balance.Fighter foe = Balance.fighter(mobile(foeLevel));
        try (TestDatabase database = TestDatabase.engine()) {
            database.execute("SELECT world.thing('t/hero', prefabs => '{character}'), world.thing('t/foe')");
            arm(
                    database,
                    "t/hero",
                    level,
                    Math.round(Balance.typicalWeapon(level)),
                    Math.round(Balance.typicalArmour(level)));
            arm(database, "t/foe", foe.level(), foe.damage(), 0);
            int health = Integer.parseInt(database.value("SELECT max_health + health_per_level * (level - 1)"
                    + " FROM health_components JOIN level_components USING (entity_id)"));
            int lost = Integer.parseInt(database.value(DUELS.formatted(health, foe.health())));
            assertThat(lost).isBetween(least, most);
            if (level == foeLevel) {
                String step = database.value("SELECT level_step FROM game.combat_rules");
                assertThat(Integer.parseInt(step) * level / foe.worth())
                        .as("kills for a level")
                        .isBetween(5, 13);
            }
        }
    }

    private static void arm(TestDatabase database, String key, int level, long damage, long armour) {
        database.execute("""
                SELECT world.attach(key, 'level', '{"level": %d}'), world.attach(key, 'weapon', '{"damage": %d}'),
                       world.attach(key, 'armour', '{"armour": %d}')
                FROM (VALUES ('%s')) AS keys (key)""".formatted(level, damage, armour, key));
    }

    private static Mobile mobile(int level) {
        return new Mobile(
                new SourceLocation("t", 1),
                1,
                "foe",
                "a foe",
                "",
                "",
                "",
                Set.of(),
                Set.of(),
                0,
                level,
                null,
                "hit",
                0,
                0,
                Mobile.Position.STANDING,
                Mobile.Sex.NEUTER);
    }
}
