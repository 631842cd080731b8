package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;

/** Making and destroying things takes as many statements for many as for few. */
class BulkThingsTest extends WorldFixture {
    @BeforeEach
    void define() {
        database.execute("""
                SELECT world.room('t/hall'), world.prefab('cap',
                    '{"name": {"name": "a cap"}, "takeable": {}, "wearable": {"slot": "head"}}');
                SELECT world.attach(world.thing('t/bag', 'a bag', place => 't/hall'), 'container');
                SELECT world.ware(world.shop(world.thing('t/hatter', 'a hatter', place => 't/hall')), 'cap', 0);
                CREATE TABLE statements (on_table text);
                CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                    INSERT INTO statements VALUES (TG_TABLE_NAME); RETURN NULL; END $$;
                CREATE TRIGGER noted AFTER INSERT ON name_components EXECUTE FUNCTION note();
                CREATE TRIGGER noted AFTER INSERT ON ownership_changes EXECUTE FUNCTION note()""");
        addCharacter("Ann", "t/hall");
        database.execute("TRUNCATE statements");
    }

    @Test
    void makingAndDestroyingEachTakeOneStatementATable() {
        database.execute("SELECT game.make_all(array_fill('cap'::text, '{20}'), array_fill(%s::bigint, '{20}'))"
                .formatted(id("Ann")));
        assertThat(statements()).containsExactly("name_components", "ownership_changes");

        database.execute("SELECT game.destroy(ARRAY(SELECT entity_id FROM wearable_components))");
        assertThat(statements()).containsExactly("ownership_changes");
        assertThat(database.column("""
                        SELECT concat_ws(' ', count(*), kind, thing_name, from_name, to_name,
                                         remains #>> '{components, wearable, slot}' )
                        FROM ownership_changes
                        GROUP BY kind, thing_name, from_name, to_name, remains #>> '{components, wearable, slot}'
                        ORDER BY kind DESC""")).containsExactly("20 made a cap Ann", "20 destroyed a cap Ann head");
    }

    @Test
    void playKeepsItsPlansForMakingThingsThroughARollbackAndAChangedTable() {
        String make = "SELECT game.make('cap', world.id('t/hall'));";
        String kept = "SELECT count(*) FROM pg_prepared_statements WHERE statement LIKE 'PREPARE%INTO wearable%'";
        database.execute("SET rowan.in_play = on");
        database.execute("BEGIN;" + make + "ROLLBACK");
        database.execute(make);
        database.execute("ALTER TABLE wearable_components ADD size integer NOT NULL DEFAULT 7;" + make);

        assertThat(database.column("SELECT slot || size FROM wearable_components"))
                .containsExactly("head7", "head7");
        assertThat(database.value(kept)).isEqualTo("1");
    }

    @Test
    void allOfATicksPurchasesAreMadeAtOnce() {
        database.execute("""
                SELECT world.prefab('bow', '{"name": {"name": "a bow"}, "takeable": {}}');
                SELECT world.ware('t/hatter', 'bow', 0)""");
        try (SteppedWorld world = new SteppedWorld(database)) {
            List<SteppedWorld.Player> players = world.join("Bob", "Cy", "Dot");
            database.execute("TRUNCATE statements");
            players.get(0).type("buy 2 caps");
            players.get(1).type("buy hat");
            players.get(2).type("buy 3 bows");
            world.settle();

            assertThat(statements()).containsOnlyOnce("name_components");
            assertThat(players.get(0).read()).anyMatch(line -> line.startsWith("You buy two caps"));
            assertThat(players.get(2).read()).anyMatch(line -> line.startsWith("You buy three bows"));
            assertThat(players.get(2).run("inventory")).contains("You are carrying three bows.");
        }
    }

    @Test
    void deletingAThingAsksFewOfTheForeignKeys() {
        database.execute("SELECT game.make('cap', world.id('t/hall'))");

        assertThat(database.column("EXPLAIN ANALYZE DELETE FROM entities WHERE label = 'cap'"))
                .filteredOn(line -> line.startsWith("Trigger for constraint"))
                .hasSizeBetween(8, 32);
        assertThat(database.column("TABLE wearable_components")).isEmpty();
    }

    @Test
    void aComponentStillNeedsItsEntity() {
        assertRefused("INSERT INTO health_components (entity_id) VALUES (-1)", "health_components_entity_id_fkey");
        database.execute("INSERT INTO dark_components VALUES (world.id('t/hall'))");
        assertRefused("UPDATE dark_components SET entity_id = -1", "dark_components_entity_id_fkey");

        database.execute("UPDATE dark_components SET entity_id = world.id('t/bag')");
        database.execute("DELETE FROM entities WHERE label = 't/bag'");
        assertThat(database.column("TABLE dark_components")).isEmpty();
    }

    @Test
    void prefabsAndCopiesAreMadeTogetherEachInItsPlace() {
        assertThat(database.column("""
                        SELECT game.make_all('{cap, t/bag, cap}', ARRAY[world.id('t/bag'), world.id('t/hall'), NULL])
                            IS NOT NULL""")).containsExactly("t");

        assertThat(database.column("""
                        SELECT concat_ws(' in ', name, game.key_of(game.place_of(entity_id))) FROM name_components
                        WHERE entity_id > %s ORDER BY entity_id""".formatted(id("Ann"))))
                .containsExactly("a cap in t/bag", "a bag in t/hall", "a cap");
        assertRefused("SELECT game.make_all('{cap, cap}', '{NULL}')", "each thing needs one place");
        assertRefused("SELECT game.make('cop', NULL)", "there is no prefab or key 'cop'");
    }

    @Test
    void whatIsInNestedThingsThatAreDestroyedTogetherFallsOutOfThemAll() {
        database.execute("SELECT game.make('cap', game.copy('t/bag', game.copy('t/bag', world.id('t/hall'))))");

        database.execute("SELECT game.destroy(ARRAY(SELECT entity_id FROM copy_components))");

        assertThat(placeOf("cap")).isEqualTo("t/hall");
        assertRefused("SELECT game.destroy(ARRAY[%s])".formatted(id("Ann")), "is a player's character");
    }

    @Test
    void onePlayersCopiesDoNotStopAnothers() {
        database.execute("""
                WITH made AS (INSERT INTO entities (label) SELECT 'hoard' FROM generate_series(1, 10000) RETURNING id)
                INSERT INTO copy_components SELECT id, 't/bag' FROM made""");

        assertThat(database.value("SELECT game.copy('t/bag', NULL) IS NOT NULL"))
                .isEqualTo("t");
    }

    private List<String> statements() {
        return database.column("WITH taken AS (DELETE FROM statements RETURNING *) TABLE taken ORDER BY 1");
    }
}
