package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A component's table is altered under the content that names its fields. */
class AlteredComponentTest extends WorldFixture {
    private static final String RENAME = "ALTER TABLE lungs_components RENAME oxygen TO air";

    @BeforeEach
    void define() {
        database.execute("""
                CREATE TABLE lungs_components (
                    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
                    oxygen integer NOT NULL DEFAULT 100);
                SELECT world.component('lungs', play_fields => '{oxygen}');
                SELECT world.prefab('crewman', '{"name": {"name": "a crewman"}, "lungs": {"oxygen": 90}}');
                SELECT world.attach(world.thing('t/cat', 'a cat', place => world.room('t/hall')), 'lungs',
                                    '{"oxygen": 9}');
                SELECT world.trigger('t/gasp', 'said', 't/hall', world.then_set('@actor', 'lungs', 'oxygen', 0));
                SELECT world.trigger('t/pant', 'said', 't/hall', world.if_field('@actor', 'lungs', 'oxygen', '<', 5),
                                     world.then_tell('Gasp.'))""");
    }

    @Test
    void aRenamedFieldCostsNothingItsComponent() {
        database.execute(RENAME);

        assertThat(lungsOfANew("crewman")).isEqualTo("{\"air\": 100}");
        assertThat(lungsOfANew("t/cat")).isEqualTo("{\"air\": 100}");
        database.execute("DELETE FROM entities WHERE id = world.id('t/cat'); SELECT world.reset('t')");
        assertThat(field("t/cat", "lungs", "air")).isEqualTo("100");
    }

    @Test
    void allThatNamesTheOldFieldIsListed() {
        String listed = "SELECT key FROM world.warnings WHERE kind = 'stale field' AND detail LIKE '%lungs.oxygen%'";
        assertThat(database.column("SELECT key FROM world.warnings WHERE kind = 'stale field'"))
                .isEmpty();

        database.execute(RENAME);

        assertThat(database.column(listed))
                .containsExactlyInAnyOrder("prefab/crewman", "t/cat", "t/gasp", "t/pant", "lungs_components");
    }

    @Test
    void playFollowsAnAlterationAtOnce() {
        database.execute("SET rowan.in_play = on");
        assertThat(lungsOfANew("crewman")).isEqualTo("{\"oxygen\": 90}");

        database.execute("ALTER TABLE lungs_components ADD max_oxygen integer NOT NULL DEFAULT 1");
        assertThat(lungsOfANew("crewman")).isEqualTo("{\"oxygen\": 90, \"max_oxygen\": 90}");

        database.execute("ALTER TABLE lungs_components DROP oxygen");
        assertThat(lungsOfANew("crewman")).isEqualTo("{\"max_oxygen\": 90}");
    }

    private String lungsOfANew(String what) {
        String thing = database.value("SELECT game.make('%s', NULL)".formatted(what));
        return database.value("SELECT components -> 'lungs' FROM entity_overview WHERE id = " + thing);
    }
}
