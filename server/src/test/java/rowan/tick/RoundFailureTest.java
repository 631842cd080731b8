package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

class RoundFailureTest {
    @Test
    void aFighterWhoseBlowFailsCostsNobodyElseABlow() {
        TestDatabase database = TestDatabase.engine();
        database.execute("""
                SELECT world.start(world.room('t/yard'));
                SELECT world.combat_rules('{"hit_chance": 1, "damage_spread": 0, "round_ms": 1000}');
                SELECT world.attach_all(world.thing('t/' || name || n, 'a ' || name, place => 't/yard'),
                    '{"health": {"health": 100, "regeneration": 0}, "takeable": {}, "weapon": {"damage": 1, "crit_chance": 0}}')
                FROM unnest('{axe, log}'::text[]) AS name, generate_series(1, 4) AS n;
                INSERT INTO fighting_components (entity_id, foe_id)
                SELECT world.id('t/axe' || n), world.id('t/log' || n) FROM generate_series(1, 4) AS n""");
        try (SteppedWorld world = new SteppedWorld(database)) {
            world.join("Ann");
            world.pass(Duration.ofMillis(500));
            database.execute("""
                    ALTER TABLE weapon_components DROP CONSTRAINT crit_multiplier_is_0_to_1000;
                    UPDATE weapon_components SET crit_chance = 1, crit_multiplier = 1e300
                    WHERE entity_id = world.id('t/axe2')""");

            world.pass(Duration.ofSeconds(3));

            assertThat(database.column("SELECT health FROM generate_series(1, 4) AS n"
                            + " JOIN health_components ON entity_id = world.id('t/log' || n) ORDER BY n"))
                    .containsExactly("96", "99", "96", "96");
        }
    }
}
