package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RegistryTest extends WorldFixture {
    private static final String HEX = """
            CREATE TABLE hex_components (
                entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
                stored    integer NOT NULL DEFAULT 1,
                "order"   text[],
                caster_id bigint REFERENCES entities ON DELETE SET NULL,
                doubled   integer GENERATED ALWAYS AS (stored * 2) STORED);
            INSERT INTO components (name, play_fields) VALUES ('hex', '{stored}');
            """;

    @Test
    void anOperatorsComponentWorksLikeAnyOther() {
        write("V1__hex.sql", HEX);
        apply("R__a.sql", """
                SELECT world.attach(world.entity('toad'), 'hex', '{"stored": 2, "order": ["a"], "caster_id": "hag"}');
                SELECT world.entity('hag');""");
        assertThat(componentsOf("toad")).containsExactly("hex");
        assertThat(database.value("SELECT components FROM entity_overview WHERE key = 'toad'"))
                .isEqualTo("{\"hex\": {\"order\": [\"a\"], \"stored\": 2, \"caster_id\": %s}}"
                        .formatted(database.value("SELECT world.id('hag')")));
        assertThat(database.value("SELECT components FROM entity_overview WHERE key = 'hag'"))
                .isEqualTo("{}");

        database.execute("UPDATE hex_components SET stored = 9");
        apply("R__a.sql", "SELECT world.attach('toad', 'hex', '{\"stored\": 3, \"order\": []}');");
        assertThat(field("toad", "hex", "stored")).isEqualTo("9");
        assertThat(field("toad", "hex", "order")).isEqualTo("[]");
        assertFileRefused("SELECT world.attach('toad', 'hex', '{\"doubled\": 1}');", "stored, order, caster_id");
    }

    @Test
    void theComponentsOfOneEntityAreThoseThatTheViewOfAllHasForIt() {
        apply("V1__hex.sql", HEX + """
                SELECT world.attach(world.entity('toad'), 'hex'), world.attach(world.room('t/pond'), 'dark');
                SELECT world.attach_all(world.thing('t/bag', 'a bag'), '{"container": {}, "wearable": {}}');
                SELECT world.attach_all(world.thing('t/bun', 'a bun'), '{"eatable": {}, "containable": {}}');
                SELECT world.attach(world.thing('t/ox', 'an ox'), 'health');""");

        assertThat(database.column("SELECT parts::text FROM entities, engine.components_of(ARRAY[id]) AS parts"))
                .hasSizeGreaterThan(15)
                .containsExactlyInAnyOrderElementsOf(
                        database.column("SELECT parts::text FROM engine.component_rows AS parts"));
    }

    @Test
    void aComponentCanGainAColumnAndBeDropped() {
        apply("V1__hex.sql", HEX + "SELECT world.attach(world.entity('toad'), 'hex');");
        apply("V2__hex.sql", """
                ALTER TABLE hex_components ADD warts integer;
                SELECT world.attach('toad', 'hex', '{"warts": 4}');""");
        assertThat(field("toad", "hex", "warts")).isEqualTo("4");
        apply("V3__hex.sql", "DELETE FROM components WHERE name = 'hex'; DROP TABLE hex_components;");
        assertThat(componentsOf("toad")).isEmpty();
    }

    @Test
    void aTableWhoseRowsCouldDangleIsRefused() {
        assertFileRefused("INSERT INTO components (name) VALUES ('hex');", "needs a table hex_components");
        assertFileRefused(HEX.replace("ON DELETE CASCADE", ""), "ON DELETE CASCADE");
    }

    @Test
    void anInsertMayLeaveColumnsOut() {
        String entity = database.value("INSERT INTO entities DEFAULT VALUES RETURNING id");
        String[] names = {"position", "room", "player", "takeable", "noun", "adjective", "description"};
        for (String name : names) {
            database.execute("INSERT INTO %s_components (entity_id) VALUES (%s)".formatted(name, entity));
        }
        assertThat(database.column("SELECT name FROM entity_components JOIN components ON id = component_id"))
                .containsExactlyInAnyOrder(names);
        assertThat(database.value("SELECT components -> 'position' FROM entity_overview"))
                .isEqualTo("{\"x\": 0, \"y\": 0, \"holder_id\": null}");
        assertRefused("INSERT INTO room_components (entity_id) VALUES (" + entity + ")", "duplicate key");
    }
}
