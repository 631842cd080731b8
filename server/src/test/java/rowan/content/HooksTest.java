package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HooksTest extends ModuleFixture {
    @BeforeEach
    void define() throws IOException {
        write("R__hall.sql", """
                SELECT world.start(world.room('t/hall', 'Hall'));
                SELECT world.attach(world.thing('t/' || name, 'a ' || name, 't/hall'), 'takeable')
                FROM unnest('{cup, jug, pot}'::text[]) AS name;
                SELECT world.attach(world.thing('t/slate', 'a slate', 't/hall'), 'board');""");
    }

    @Test
    void anOperatorsHookIsCalledOnceForAllThingsWhileItsModuleIsOn() throws IOException {
        write("modules/losses/module.yaml", "hooks: {before_destroy: count_losses}");
        write("modules/losses/migrations/V1__losses.sql", "CREATE TABLE losses (names text);");
        write("modules/losses/functions/R__losses.sql", """
                CREATE OR REPLACE FUNCTION count_losses(things bigint[]) RETURNS void LANGUAGE sql AS $$
                    INSERT INTO losses SELECT string_agg(name, ', ' ORDER BY name)
                    FROM name_components WHERE entity_id = ANY (things)
                $$;""");
        apply();
        database.execute("SELECT game.destroy(ARRAY[world.id('t/cup'), world.id('t/jug')])");
        database.execute("SELECT world.disable_module('losses')");
        database.execute("SELECT game.destroy(ARRAY[world.id('t/pot')])");

        assertThat(database.column("SELECT names FROM losses")).containsExactly("a cup, a jug");
    }

    @Test
    void aModuleThatIsOffAnswersNoQuestion() {
        apply();
        type("describe me Tall.");
        assertThat(type("examine me")).anyMatch(line -> line.contains("Tall."));
        assertThat(type("examine slate")).singleElement().asString().startsWith("Nothing is posted");

        database.execute("SELECT world.disable_module('persona'), world.disable_module('boards')");
        assertThat(type("examine me")).noneMatch(line -> line.contains("Tall."));
        assertThat(type("examine slate")).containsExactly("You see nothing special about the slate.");
    }

    @Test
    void historyRecordsNothingWhileItIsOff() {
        apply();
        type("take cup");
        database.execute("SELECT world.disable_module('history')");
        assertThat(type("take jug")).containsExactly("You take the jug.");
        database.execute("UPDATE purse_components SET coins = 5; SELECT game.destroy(ARRAY[world.id('t/cup')])");

        assertThat(database.column("SELECT kind || ' ' || thing_name FROM ownership_changes"))
                .containsExactly("moved a cup");
    }

    @Test
    void aCorpseIsReservedForAsLongAsItHasAnOwner() {
        apply();
        type("look");
        String keeper = "SELECT name FROM accounts WHERE character_id = game.keeper_of(world.id('t/cup'))";
        database.execute("""
                UPDATE position_components SET holder_id = world.id('t/pot') WHERE entity_id = world.id('t/cup');
                INSERT INTO corpse_components SELECT world.id('t/pot'), character_id, 1e9 FROM accounts""");
        assertThat(database.column(keeper)).containsExactly("Ann");

        database.execute("SELECT game.delete_character(character_id) FROM accounts");
        assertThat(database.column("SELECT entity_id FROM game.reserved_things"))
                .isEmpty();
    }
}
