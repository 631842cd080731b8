package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.testing.TestDatabase;

/** Logic is checked when it is defined, and not when a player sets it off. */
class TriggerChecksTest {
    private static final TestDatabase DATABASE = TestDatabase.engine();

    @BeforeAll
    static void defineASoundTrigger() {
        DATABASE.execute("""
                SELECT world.attach(world.thing('t/box', 'a box', place => world.room('t/hall')), 'openable');
                SELECT world.trigger('t/sound', 'take', 't/box', world.then_refuse('{The object} is nailed down.'))""");
    }

    @AfterAll
    static void dropDatabase() {
        DATABASE.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            world.then_attach('t/box', 'openible')                        | openible
            world.then_detach('t/box', 'openible')                        | openible
            world.if_has('t/box', 'openible')                             | openible
            world.then_set('t/box', 'openable', 'is_opne', true)          | is_open
            world.then_attach('t/box', 'openable', '{"is_opne": true}')   | is_open
            world.if_field('t/box', 'openable', 'is_opne', '=', true)     | is_open
            world.if_field('t/box', 'openable', 'is_open', '~', true)     | is not a comparison
            world.then_set('t/box', 'openable', 'is_open', 'ajar'::text)  | type boolean
            world.then_add('t/box', 'openable', 'is_open', 1)             | both must be numbers
            world.then_destroy('@victim')                                 | there is no role '@victim'
            world.then_destroy('t/bxo')                                   | 't/bxo' is never defined
            world.then_create('t/bxo')                                    | t/bxo
            world.then_tell('Hello, {player}.')                           | unknown blank, {player}
            world.then_tell('Hello.', others => '{Who} waves.')           | unknown blank, {Who}
            world.unless(world.once())                                    | is not a step
            '{"do": "dance"}'::jsonb                                      | is not a step
            world.then_wait('1 second'), world.then_refuse('No.')         | too late to refuse after a wait
            world.if_chance(50)                                           | a chance is from 0 to 1, not 50
            world.then_wait('-5 s')                                       | longer than nothing
            world.every('1 minute')                                       | only_a_timer_has_a_period
            VARIADIC array_fill(world.once(), ARRAY[101])                 | at most 100 steps
            """)
    void aBadStepIsRefused(String steps, String complaint) {
        assertRefused("world.trigger('t/bad', 'take', 't/box', " + steps + ")", complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            world.trigger('t/bad', 'taekn', 't/box', world.once())              | 'taekn', which is no action
            world.trigger('t/bad', 'taken', 't/bxo', world.once())              | 't/bxo' is never defined
            world.trigger('t/bad', 'taken', 'nowhere', world.once())            | 'nowhere', which is no key or zone
            world.trigger('t/bad', 'taken', 't/box', world.then_refuse('No.'))  | too late to refuse on 'taken'
            world.trigger('t/bad', 'timer', 't/box', world.once())              | only_a_timer_has_a_period
            world.trigger('t/bad', 'timer', 't/box', world.every('0.5 s'))      | period_is_a_second_or_more
            world.value_changer('t/bad', 't/box', 'openible', 'is_open', true)  | openible
            world.value_changer('t/bad', 't/box', 'openable', 'is_opne', true)  | is_open
            world.value_changer('t/bad', '@box', 'openable', 'is_open', true)   | there is no role '@box'
            world.value_changer('t/bad', 't/box', 'openable', 'is_open', 7)     | type boolean
            world.value_changer('t/bad', 't/box', 'name', 'name', 1, 'add')     | both must be numbers
            world.value_changer('t/bad', 't/box', 'name', 'name', 1, 'times')   | operation_is_set_or_add
            world.verb('take')                                                  | 'take' is a built-in
            world.verb('Ring')                                                  | verb_name_is_a_plain_word
            world.verb('ring', ARRAY['ring {bell}'])                            | 'ring {bell}' is not a pattern
            world.verb('ring', ARRAY['{object} ring'])                          | is not a pattern
            world.verb('ring', ARRAY['ring {target}'])                          | is not a pattern
            world.verb('ring', '{}')                                            | 1 to 20 patterns
            world.verb('ring', otherwise => '{Bell} is mute.')                  | unknown blank, {Bell}
            world.door('t/bad', 'a door', 't/hall', 'up', 't/hall', locked_by => 't/kye') | 't/kye' is never defined
            """)
    void aBadDefinitionIsRefused(String call, String complaint) {
        assertRefused(call, complaint);
    }

    @Test
    void plainSqlIsCheckedToo() {
        assertThatThrownBy(() -> DATABASE.execute("UPDATE trigger_components SET event = 'taken'"))
                .hasMessageContaining("too late to refuse");
    }

    private static void assertRefused(String call, String complaint) {
        assertThatThrownBy(() -> DATABASE.execute("SELECT " + call)).hasMessageContaining(complaint);
        assertThat(DATABASE.column("SELECT label FROM entities"))
                .containsExactlyInAnyOrder("t/hall", "t/box", "t/sound");
    }
}
