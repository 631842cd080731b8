package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

class BoundsTest {
    @Test
    void everyNumberThatStaffCanSetHasABoundOrAConstraintFromAbove() {
        try (TestDatabase database = TestDatabase.engine()) {
            List<String> unbounded = database.column("""
                    SELECT name || '.' || attname
                    FROM game.buildable JOIN components ON name = component
                    JOIN pg_attribute ON attrelid = quote_ident(table_name)::regclass AND attnum > 0
                    JOIN pg_type ON pg_type.oid = atttypid AND typcategory = 'N' AND typtype <> 'd'
                    WHERE attname !~ '_id$' AND name <> 'position'
                      AND attname NOT IN ('damage', 'worth', 'price', 'value') -- safe at any size
                      AND (name, attname) NOT IN (SELECT component, field FROM engine.field_bounds)
                      AND NOT EXISTS (SELECT FROM pg_constraint WHERE conrelid = attrelid
                                      AND pg_get_constraintdef(oid) ~ ('\\m' || attname || '\\)? <= '))""");

            assertThat(unbounded).isEmpty();
        }
    }

    @Test
    void fightingAndShoppingWorkWithEveryNumberAtItsBound() {
        TestDatabase database = TestDatabase.engine();
        database.execute("""
                SELECT world.start(world.room('t/yard'));
                SELECT world.combat_rules('{"hit_chance": 1, "max_level": 1000, "level_step": 1,
                                            "damage_per_level": 1000, "experience_per_health": 1000}');
                SELECT world.attach_all(world.thing('t/ogre', 'an ogre', place => 't/yard'),
                    '{"health": {"health": 1000000000}, "level": {"worth": 2147483647}, "armour": {"armour": -1000000000},
                      "coward": {"below": -1000000000}}');
                SELECT world.prefab('anvil', '{"name": {"name": "an anvil"}, "takeable": {},
                                               "containable": {"size": 1000000000}}');
                SELECT world.ware(world.shop(world.thing('t/smith', 'a smith', place => 't/yard')), 'anvil', 2147483647);
                """);
        try (SteppedWorld world = new SteppedWorld(database)) {
            Player ann = world.join("Ann").get(0);
            database.execute("""
                    UPDATE level_components SET health_per_level = 1000000, mana_per_level = 1000000;
                    UPDATE health_components SET max_health = 1000000000, health = 1000000000;
                    UPDATE purse_components SET coins = game.max_coins();
                    INSERT INTO mana_components (entity_id, mana) SELECT character_id, 1000000000 FROM accounts
                    ON CONFLICT (entity_id) DO UPDATE SET mana = excluded.mana, max_mana = excluded.mana;
                    INSERT INTO weapon_components (entity_id, damage, crit_chance, crit_multiplier)
                    SELECT character_id, 2147483647, 1, 1000 FROM accounts""");

            assertThat(ann.run("buy 20 anvil")).singleElement().asString().contains("carry");
            ann.run("kill ogre");
            world.pass(Duration.ofMillis(400));

            assertThat(ann.read()).contains("You kill the ogre.", "You are now level 1000!");
            assertThat(database.value("SELECT max_health FROM health_components"))
                    .isEqualTo("1000000000");
        }
    }
}
