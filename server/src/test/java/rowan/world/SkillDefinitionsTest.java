package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.testing.TestDatabase;

class SkillDefinitionsTest {
    private static TestDatabase database;

    @BeforeAll
    static void open() {
        database = TestDatabase.engine();
    }

    @AfterAll
    static void close() {
        database.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            world.skill('Zap!')                                          | name_is_up_to_40_small_letters
            world.skill('zap', target => 'enemy')                        | target_is_self_friend_foe_or_foes
            world.skill('zap', cost => -1)                               | points_are_0_to_a_million
            world.skill('zap', applies => '{posion}')                    | 'effect/posion' is never defined
            world.skill('zap', message => 'You zap {victim}.')           | unknown blank, {victim}
            world.effect('ague', every => '0')                           | pulses_are_a_second_or_more_apart
            world.effect('ague', modifiers => '{"armor": 1}')            | the stats are: armour, damage
            world.effect('ague', modifiers => '{"armour": "1"}')         | must be a number
            world.calling('monk', learns => '{"zap": 0}')                | a whole number from 1
            world.calling('monk', learns => '{"big zap": 1}')            | 'skill/big-zap' is never defined
            world.prefab('imp', '{"skilled": {"skills": ["zap"]}}')      | 'skill/zap' is never defined
            world.prefab('bun', '{"potency": {"cures": ["ague"]}}')      | 'effect/ague' is never defined
            """)
    void aFaultyDefinitionIsRefusedWithItsCause(String call, String cause) {
        assertThatThrownBy(() -> database.execute("SELECT " + call)).hasStackTraceContaining(cause);
    }

    @Test
    void anArgumentLeftOutKeepsItsValue() {
        database.execute("SELECT world.skill('jab', cost => 3, damage => 4); SELECT world.skill('jab', damage => 5)");

        assertThat(database.value("""
                        SELECT cost || ' ' || damage FROM skill_components JOIN potency_components USING (entity_id)
                        WHERE name = 'jab'""")).isEqualTo("3 5");
    }
}
