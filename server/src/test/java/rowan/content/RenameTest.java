package rowan.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.export.Export;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

@Slow
class RenameTest extends ContentFixture {
    private static final String HAB = """
            SELECT world.exit(world.room('hab/hall', 'Hall'), 'north', 'hab/shop');
            SELECT world.start(world.room('hab/shop', 'Shop'));
            SELECT world.door('hab/hatch', 'a hatch', 'hab/shop', 'east', world.room('hab/store', 'Store'));
            SELECT world.scenery('hab/shop', 'a sign', 'Open.');
            SELECT world.prefab('bolt', '{"name": {"name": "a bolt"}, "takeable": {}}');
            SELECT world.thing('hab/spare', place => 'hab/shop', prefabs => ARRAY['bolt']);
            SELECT world.shop(world.thing('hab/clerk', 'a clerk', 'hab/shop')), world.ware('hab/clerk', 'bolt', 1);
            SELECT world.spawner('hab/bin', ARRAY['bolt'], 'hab/store', layers => '[{"bolt": 1}]');
            SELECT world.trigger('hab/bell', 'entered', 'hab/shop', world.if_carrying('prefab/bolt'),
                world.then_mark('hab/rang'), world.then_enable('hab/shop', 'east'), world.then_tell('A bell rings.'));
            SELECT world.quest('hab/errand', 'Errand', world.step('say', 'hello'),
                ARRAY[world.step('fetch', 'bolt', 'Get one.'), world.step('visit', 'hab/store', 'Go.')]);
            """;
    private static final String RENAME = "SELECT world.rename('hab/shop', 'eng/shop');\n";
    private static final String ENG = HAB.replace("hab/shop", "eng/shop");
    private static final String DEFINITIONS = """
            SELECT key || ' ' || engine.authored_parts(key) FROM engine.keys WHERE defined_by IS NOT NULL
            UNION ALL SELECT 'start ' || game.key_of(game.start_room()) ORDER BY 1""";
    private static final String ENTITIES = "SELECT id FROM entities ORDER BY id";

    @ParameterizedTest
    @ValueSource(strings = {"top", "bottom", "V1__move.sql", "R__zz.sql"})
    void aRoomKeepsAllThatIsInItWhereverTheCallStands(String where) throws IOException {
        write("R__hab.sql", HAB);
        apply();
        String dropped = database.value("SELECT game.make('bolt', world.id('hab/shop'))");
        List<String> entities = database.column(ENTITIES);
        write("R__hab.sql", (where.equals("top") ? RENAME : "") + ENG + (where.equals("bottom") ? RENAME : ""));
        if (where.endsWith(".sql")) {
            write(where, RENAME);
        }
        apply();
        assertThat(database.column(ENTITIES)).isEqualTo(entities);
        assertThat(database.value("SELECT game.key_of(game.place_of(" + dropped + "))"))
                .isEqualTo("eng/shop");
        assertThat(database.column("SELECT key FROM engine.keys WHERE key LIKE '%/shop%' ORDER BY key COLLATE \"C\""))
                .containsExactly("eng/shop", "eng/shop.sign", "eng/shop:east", "eng/shop:south");
        assertThat(database.column("TABLE world.keys_left_behind")).isEmpty();
        assertSameOnANewWorld();
    }

    @Test
    void aZoneAndAPrefabAreRenamedUnderAPlayer() throws IOException {
        write("R__hab.sql", HAB);
        apply();
        try (SteppedWorld world = new SteppedWorld(database)) {
            var ann = world.connect("Ann");
            List.of("say hello", "take bolt", "south", "north").forEach(ann::run);
            database.execute("""
                    UPDATE accounts SET role = 'builder'; SELECT world.grant_zone('Ann', 'hab');
                    SELECT game.build(character_id, 'dig', '{"room": "hab/shop", "direction": "up", "title": "Loft"}'),
                           game.build(character_id, 'thing', '{"name": "a box", "place": "hab/loft"}')
                    FROM accounts""");
            world.pass(Duration.ofSeconds(2));
            List<String> map = ann.run("map");
            write(
                    "R__hab.sql",
                    HAB.replace("hab/", "eng/")
                                    .replace("'bolt'", "'rivet'")
                                    .replace("\"bolt\"", "\"rivet\"")
                                    .replace("prefab/bolt", "prefab/rivet")
                            + "SELECT world.rename('hab', 'eng'), world.rename('prefab/bolt', 'prefab/rivet');");
            assertThat(check().changes())
                    .map(Finding::toString)
                    .contains("renamed: hab/clerk/ware/bolt (to eng/clerk/ware/rivet)")
                    .noneMatch(change -> change.startsWith("added") || change.startsWith("removed"));
            apply();
            world.reloadRules();
            assertThat(ann.run("map")).isEqualTo(map);
            assertThat(database.value("SELECT count(*) FROM game.instances_of('rivet')"))
                    .isEqualTo("2");
            assertThat(database.column("SELECT mark FROM marks UNION ALL SELECT zone FROM zone_grants"))
                    .containsExactly("eng/rang", "eng");
            ann.run("south");
            assertThat(ann.run("north")).contains("A bell rings.");
            ann.run("open hatch");
            ann.run("east");
            assertThat(database.value("SELECT is_finished FROM quest_progress")).isEqualTo("t");
            for (String undone : List.of("eng/box", "eng/shop")) {
                assertThat(database.value("SELECT game.build(character_id, 'undo', '{}') - 'summary' FROM accounts"))
                        .isEqualTo("{\"key\": \"" + undone + "\"}");
            }
        }
    }

    @Test
    void renamesChainGoBackAndFreeTheOldKey() throws IOException {
        write("R__hab.sql", HAB);
        apply();
        String shop = database.value("SELECT world.id('hab/shop')");
        String calls = "";
        String now = "hab/shop";
        for (String next : List.of("eng/shop", "hab/shop", "eng/shop", "ops/shop")) {
            calls += "SELECT world.rename('" + now + "', '" + next + "');\n";
            now = next;
            write("R__hab.sql", HAB.replace("hab/shop", now) + calls);
            apply();
            assertThat(database.value("SELECT game.key_of(" + shop + ")")).isEqualTo(now);
        }
        write("R__a.sql", "SELECT world.exit('hab/hall', 'west', 'hab/shop'), world.room('hab/shop', 'New Shop');");
        apply();
        write("R__hab.sql", calls + HAB.replace("hab/shop", now));
        apply();
        assertThat(database.column("SELECT game.key_of(entity_id) || title FROM room_components ORDER BY 1"))
                .containsExactly("hab/hallHall", "hab/shopNew Shop", "hab/storeStore", "ops/shopShop");
        assertThat(database.value("SELECT world.id('ops/shop')")).isEqualTo(shop);
        assertSameOnANewWorld();
    }

    @ParameterizedTest
    @ValueSource(strings = {"V2__move.sql", "R__move.sql"})
    void filesThatStillSayTheOldKeyMeanTheNewOne(String file) throws IOException {
        write("V1__lamp.sql", "SELECT world.thing('hab/lamp', 'a lamp', 'hab/shop');");
        write("R__hab.sql", HAB);
        write("R__more.sql", "SELECT world.backdrop('hab/hum', 'a hum', ARRAY['hab/shop']);");
        apply();
        List<String> entities = database.column(ENTITIES);
        write(file, RENAME);
        apply();
        write("R__hab.sql", HAB.replace("'Shop'", "'Chandlery'"));
        assertThat(check().warnings())
                .map(Finding::text)
                .contains("R__hab.sql still says 'hab/shop', which is taken to mean 'eng/shop'");
        apply();
        assertThat(database.value("SELECT title FROM room_components WHERE entity_id = world.id('eng/shop')"))
                .isEqualTo("Chandlery");
        assertSameOnANewWorld();
        write("R__hab.sql", ENG);
        write("R__more.sql", "SELECT world.backdrop('hab/hum', 'a low hum', ARRAY['hab/shop']);");
        apply();
        assertThat(database.value("SELECT places FROM presence_components WHERE entity_id = world.id('hab/hum')"))
                .isEqualTo("{eng/shop}");
        assertThat(database.column(ENTITIES)).isEqualTo(entities);
        assertSameOnANewWorld();
    }

    @Test
    void theCallMayComeASaveLaterThanTheNewKey() throws IOException {
        write("R__hab.sql", HAB);
        apply();
        String shop = database.value("SELECT world.id('hab/shop')");
        String before = database.value("SELECT game.make('bolt', " + shop + ")");
        write("R__hab.sql", ENG);
        apply();
        String since = database.value("SELECT game.make('bolt', world.id('eng/shop'))");
        write("R__hab.sql", ENG + RENAME);
        apply();
        assertThat(database.column("SELECT game.place_of(id) FROM unnest(ARRAY[" + before + ", " + since
                        + ", world.id('eng/shop.sign'), world.id('hab/clerk')]) AS id"))
                .containsOnly(shop);
        assertThat(database.value("SELECT count(*) || ' ' || count(door_id) FROM portal_components"))
                .isEqualTo("4 2");
        assertThat(database.column("TABLE world.keys_left_behind")).isEmpty();
        assertSameOnANewWorld();
    }

    @Test
    void rulesAndAModulesOwnColumnsFollow() throws IOException {
        write("modules/post/module.yaml", """
                components: {label: {key_fields: [address]}}
                references: {parcels.contents: prefab}""");
        write("modules/post/migrations/V1__post.sql", """
                CREATE TABLE label_components (entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE,
                                               address text, note text);
                CREATE TABLE parcels (contents text[])""");
        write("R__hab.sql", HAB + """
                SELECT world.attach('hab/spare', 'label', '{"address": "hab/shop", "note": "hab/shop"}');
                SELECT world.skill('bash'), world.attach('hab/clerk', 'skilled', '{"skills": ["bash"]}');
                SELECT world.verb('twirl'), world.trigger('hab/dizzy', 'twirl', 'hab', world.then_tell('Whee.'));""");
        apply();
        database.execute("INSERT INTO parcels VALUES ('{bolt, hab/shop, hab/shopper}');" + RENAME + RENAME + """
                SELECT world.rename('prefab/bolt', 'prefab/rivet'), world.rename('skill/bash', 'skill/shield-bash'),
                       world.rename('verb/twirl', 'verb/spin')""");
        assertThat(database.column("""
                        SELECT contents::text FROM parcels UNION ALL SELECT address || ' ' || note FROM label_components
                        UNION ALL SELECT name FROM skill_components UNION ALL SELECT skills[1] FROM skilled_components
                        UNION ALL SELECT event FROM trigger_components JOIN verb_components ON name = event"""))
                .containsExactly(
                        "{rivet,eng/shop,hab/shopper}", "eng/shop hab/shop", "shield bash", "shield bash", "spin");
        database.execute("SELECT world.room('hab/shop', 'New Shop'), world.room('eng/shop', 'Chandlery')");
        write("R__built.sql", Export.of(database.address(), null).text());
        List<String> built = database.column(DEFINITIONS);
        apply();
        assertThat(database.column(DEFINITIONS)).isEqualTo(built);
        assertSameOnANewWorld();

        write("modules/post/module.yaml", "references: {parcels.content: prefab}");
        assertThatThrownBy(this::apply).hasMessageContaining("'parcels.content', which is neither");
    }

    @Test
    void optInModulesFollow() throws IOException {
        write(
                "V1__modules.sql",
                "SELECT world.enable_module('attributes'), world.enable_module('crafting'), world.enable_module('webhooks');");
        apply();
        String file = HAB + """
                SELECT world.attribute('might'), world.species('troll', bonuses => '{"might": 2}');
                SELECT world.effect('rage', modifiers => '{"might": 1}');
                SELECT world.loot_table('hab/junk', ARRAY[world.loot('bolt')]);
                SELECT world.creation_step('kit', 'Which?', prefabs => ARRAY['bolt']);
                SELECT world.gauge('vim', component => 'health', field => 'health');
                """;
        write("R__hab.sql", file);
        apply();
        database.execute(
                "INSERT INTO attributes_components (entity_id, species) VALUES (world.id('hab/clerk'), 'troll')");
        database.execute(
                "SELECT world.rename('attribute/might', 'attribute/raw-power'), world.rename('prefab/bolt', 'prefab/rivet')");
        write(
                "R__hab.sql",
                file.replace("'troll'", "'half-ogre'") + "SELECT world.rename('species/troll', 'species/half-ogre');");
        apply();
        assertThat(database.column("""
                        SELECT species FROM attributes_components UNION ALL SELECT bonuses::text FROM origin_components
                        UNION ALL SELECT modifiers::text FROM effect_components
                        UNION ALL SELECT entries #>> '{0, what}' FROM loot_table_components"""))
                .containsExactly("half-ogre", "{\"raw power\": 2}", "{\"raw power\": 1}", "rivet");
        database.execute("""
                SELECT world.webhook('log', url => 'http://127.0.0.1:9/');
                SELECT world.rename('webhook/log', 'webhook/news'), world.rename('gauge/vim', 'gauge/pep')""");
        assertThat(database.column("""
                        SELECT name FROM engine.endpoints UNION ALL SELECT name FROM "client.gauge_components"
                        UNION ALL SELECT definition #>> '{prefabs, 0}' FROM engine.creation_steps""")).containsExactly("news", "pep", "rivet");
    }

    @Test
    void theBundledWorldGoesOnMeaningWhatWasRenamed() {
        try (TestDatabase starter = TestDatabase.starter()) {
            starter.execute("SELECT world.rename(game.zone_of(game.key_of(game.start_room())), 'elsewhere')");
            List<String> definitions = starter.column(DEFINITIONS);
            starter.execute("UPDATE migrations.bundled_history SET checksum = 0 WHERE version IS NULL");
            Migrations.apply(starter.address(), Optional.empty(), Optional.empty());
            assertThat(starter.value("SELECT max(said_at) > max(moved_at) FROM engine.definitions, "
                            + "(SELECT max(moved_at) AS moved_at FROM engine.renames) AS renamed"))
                    .isEqualTo("t");
            assertThat(starter.column(DEFINITIONS)).isEqualTo(definitions);
        }
    }

    @Test
    void aRenameThatCannotBeRightIsRefused() throws IOException {
        write("R__hab.sql", HAB);
        apply();
        write("R__other.sql", "SELECT world.room('eng/shop', 'Workshop');");
        apply();
        write("R__hab.sql", ENG + RENAME);
        assertThatThrownBy(this::apply)
                .hasMessageContaining("R__hab.sql:13: cannot rename 'hab/shop' to 'eng/shop', which is something else"
                        + " (defined by R__other.sql)");
        for (String[] bad : new String[][] {
            {"'hab/shp', 'hab/x'", "Did you mean 'hab/shop'?"},
            {"'hab', 'eng'", "'hab/shop' to 'eng/shop', which is something else"},
            {"'hab/shop', 'a shop'", "no spaces"},
            {"'hab/shop', NULL", "no spaces"},
            {"'prefab/bolt', 'hab/bolt'", "both must begin with it"},
            {"'hab', 'eng/hab'", "is a zone"}
        }) {
            assertThatThrownBy(() -> database.execute("SELECT world.rename(" + bad[0] + ")"))
                    .hasStackTraceContaining(bad[1]);
        }
    }

    private void assertSameOnANewWorld() {
        try (TestDatabase fresh = TestDatabase.engine()) {
            Migrations.apply(fresh.address(), Optional.empty(), Optional.of(content));
            assertThat(fresh.column(DEFINITIONS)).isEqualTo(database.column(DEFINITIONS));
        }
    }
}
