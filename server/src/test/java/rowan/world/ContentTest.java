package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ContentTest extends WorldFixture {
    private static final String MILL = """
            SELECT world.room('mill/yard', 'Mill Yard', 'Chaff drifts across the cobbles.');
            SELECT world.room('mill/floor', 'Grinding Floor', 'The stones turn slowly.');
            SELECT world.exit('mill/yard', 'north', 'mill/floor');  -- and back, unless two_way => false
            SELECT world.start('mill/yard');                        -- where new characters begin

            SELECT world.thing('mill/sack', 'a flour sack', place => 'mill/yard',
                               description => 'Patched, and white at the seams.');
            SELECT world.attach('mill/sack', 'takeable');
            SELECT world.attach('mill/sack', 'container', '{"capacity": 10}');
            SELECT world.detach('mill/sack', 'takeable');
            SELECT world.remove('mill/old-cart');

            SELECT world.thing('mill/rat' || n, 'a grey rat', place => 'mill/floor') FROM generate_series(1, 20) n;
            UPDATE position_components SET holder_id = world.id('mill/floor') WHERE entity_id = world.id('mill/sack');
            """;
    private static final String ROOMS = "SELECT world.room('a', 'A'), world.room('b', 'B'), world.room('c', 'C');\n";

    @Test
    void theMillIsBuiltAndCanBeBuiltAgain() {
        database.execute("""
                CREATE TABLE IF NOT EXISTS container_components (
                    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE, capacity integer);
                INSERT INTO components (name) VALUES ('container') ON CONFLICT DO NOTHING""");
        apply("R__mill.sql", MILL);
        assertThat(portals()).containsExactlyInAnyOrder("mill/yard north mill/floor", "mill/floor south mill/yard");
        assertThat(database.value("SELECT game.start_room() = world.id('mill/yard')"))
                .isEqualTo("t");
        assertThat(field("mill/sack", "container", "capacity")).isEqualTo("10");
        assertThat(field("mill/sack", "description", "text")).isEqualTo("Patched, and white at the seams.");
        assertThat(componentsOf("mill/sack")).doesNotContain("takeable");
        assertThat(placeOf("mill/sack")).isEqualTo("mill/floor");
        assertThat(labels()).hasSize(25).contains("mill/rat20");

        String everything = "SELECT entity_overview::text FROM entity_overview ORDER BY id";
        List<String> before = database.column(everything);
        apply("R__mill.sql", MILL + "-- Edited.");
        assertThat(database.column(everything)).isEqualTo(before);
    }

    @Test
    void attachingUpdatesOnlyARowThatIsAlreadyThere() {
        apply("V1__lamps.sql", """
                CREATE TABLE lamp_components (
                    entity_id bigint PRIMARY KEY REFERENCES entities ON DELETE CASCADE, oil integer, wick integer);
                INSERT INTO components (name) VALUES ('lamp');
                CREATE TABLE updates (number serial);
                CREATE FUNCTION count_update() RETURNS trigger LANGUAGE plpgsql
                AS $$ BEGIN INSERT INTO updates DEFAULT VALUES; RETURN NULL; END $$;
                CREATE TRIGGER counted AFTER UPDATE ON lamp_components EXECUTE FUNCTION count_update();

                SELECT world.attach(world.entity('new'), 'lamp', '{"oil": 1}');
                SELECT world.entity('old');
                INSERT INTO lamp_components VALUES (world.id('old'), 2, 3);
                SELECT world.attach('old', 'lamp', '{"oil": 4}');""");
        assertThat(database.column("SELECT concat_ws(' ', oil, wick) FROM lamp_components ORDER BY entity_id"))
                .containsExactly("1", "4 3");
        assertThat(database.value("SELECT count(*) FROM updates")).isEqualTo("1");
    }

    @Test
    void callsReturnTheirFirstKeyAndNest() {
        assertThat(database.value("""
                SELECT world.start(world.exit(world.room('a'), 'up', world.room('b'))) || world.detach(
                    world.attach(world.thing('cup', 'a cup', place => world.entity('a')), 'takeable'), 'noun')
                    || world.remove(world.room('c'))""")).isEqualTo("acupc");
        assertThat(componentsOf("cup")).contains("takeable").doesNotContain("noun");
        assertThat(database.value("SELECT world.id(world.room('d'))")).isEqualTo(database.value("SELECT " + id("d")));
    }

    @Test
    void mistakesAreNamedWithTheValidChoices() {
        String cup = "SELECT world.thing('cup', 'a cup');\n";
        assertFileRefused(cup + "SELECT world.attach('cup', 'takable');", "R__bad.sql:2", "'takable'", "takeable");
        assertFileRefused(cup + "SELECT world.detach('cup', 'takable');", "'takable'", "takeable");
        assertFileRefused(
                cup + "SELECT world.attach('cup', 'room', '{\"titel\": 1}');", "'titel'", "title, description");
        assertFileRefused(cup + "SELECT world.attach('cup', 'room', '[1]');", "must be a JSON object");
        assertFileRefused("SELECT world.room('two words');", "'two words' is not a key");
        assertFileRefused("SELECT world.room(repeat('a', 201));", "is not a key");
        assertFileRefused("SELECT world.room(NULL);", "NULL is not a key");
        assertRefused("SELECT world.remove('typo')", "there is no key 'typo'");
        assertThat(labels()).isEmpty();
    }

    @Test
    void wordsFollowTheNameUntilContentGivesItsOwn() {
        apply("R__a.sql", "SELECT world.thing('x', 'a Green bottle of the water');");
        assertWords("[\"bottle\"]", "[\"green\", \"water\"]");
        apply("R__a.sql", "SELECT world.attach('x', 'name', '{\"name\": \"some old boots\"}');");
        assertWords("[\"boots\"]", "[\"old\"]");
        assertThat(field("x", "name", "is_plural")).isEqualTo("true");
        apply("R__a.sql", "SELECT world.thing('x', 'an old boot', nouns => '{shoe}');");
        assertWords("[\"shoe\"]", "[\"old\", \"boot\"]");
        assertThat(field("x", "name", "is_plural")).isEqualTo("false");
    }

    private void assertWords(String nouns, String adjectives) {
        assertThat(field("x", "noun", "words")).isEqualTo(nouns);
        assertThat(field("x", "adjective", "words")).isEqualTo(adjectives);
    }

    @Test
    void anEarlierFileMayMentionWhatALaterOneDefines() {
        write("V1__early.sql", """
                SELECT world.attach(world.portal('a', 'up'), 'portal', '{"is_enabled": false}');
                SELECT world.attach('cat', 'name', '{"pronoun": "she"}');
                SELECT world.thing('cup', 'a cup', place => 'a'), world.exit('a', 'east', 'c'), world.start('b');
                """);
        apply("R__late.sql", ROOMS + "SELECT world.thing('cat', 'a cat'), world.exit('a', 'up', 'b');");
        assertThat(placeOf("cup")).isEqualTo("a");
        assertThat(field("cat", "name", "pronoun")).isEqualTo("she");
        assertThat(portals()).containsExactlyInAnyOrder("a up b disabled", "b down a", "a east c", "c west a");
        assertThat(database.value("SELECT game.start_room() = world.id('b')")).isEqualTo("t");
    }

    @Test
    void aRunThatLeavesAKeyUnfinishedFailsAndNamesIt() {
        for (String call : List.of(
                "thing('cup', 'a cup', place => 'typo')",
                "attach('typo', 'takeable')",
                "exit('a', 'up', 'typo')",
                "start('typo')",
                "id('typo')")) {
            assertFileRefused(ROOMS + "SELECT world." + call + ";", "R__bad.sql:2", "'typo' is never defined");
        }
        assertFileRefused("SELECT world.start(world.thing('cup', 'a cup'));", "'cup' is used as a room");
        assertFileRefused(
                "SELECT world.attach('cat', 'name', '{\"pronoun\": \"she\"}');\nSELECT world.entity('cat');",
                "R__bad.sql:1",
                "'cat' has an invalid component");
        assertThat(labels()).isEmpty();
    }

    @Test
    void runningAgainUpdatesDefinitionsAndLeavesPlayAlone() {
        String things = ROOMS + """
                SELECT world.attach(world.thing(key, '%s', place => '%s'), 'takeable')
                FROM unnest('{held,eaten,untouched}'::text[]) AS key;""";
        apply("R__a.sql", things.formatted("an apple", "a"));
        addCharacter("Ann", "a");
        move("held", "Ann");
        database.execute("DELETE FROM entities WHERE label = 'eaten'; DELETE FROM takeable_components");

        apply("R__a.sql", things.formatted("a pear", "b"));
        assertThat(labels()).containsExactlyInAnyOrder("a", "b", "c", "Ann", "held", "untouched");
        assertThat(placeOf("held")).isEqualTo("Ann");
        assertThat(field("held", "name", "name")).isEqualTo("a pear");
        assertThat(componentsOf("held")).doesNotContain("takeable");
        assertThat(placeOf("untouched")).isEqualTo("b");
    }

    @Test
    void whatIsLeftOutKeepsItsValue() {
        apply("R__a.sql", ROOMS + "SELECT world.thing('cup', 'a cup', place => 'a', description => 'Chipped.');");
        apply("R__a.sql", "SELECT world.room('a', description => 'Bare.'), world.thing('cup', 'a mug');");
        apply("R__a.sql", "SELECT world.attach('cup', 'position', '{\"x\": 2}');");
        assertThat(field("a", "room", "title")).isEqualTo("A");
        assertThat(field("a", "room", "description")).isEqualTo("Bare.");
        assertThat(field("cup", "description", "text")).isEqualTo("Chipped.");
        assertThat(placeOf("cup")).isEqualTo("a");
        assertThat(labels()).contains("b", "c");
    }

    @Test
    void aRemovedKeyStaysAwayUntilALaterVersionDefinesItAfresh() {
        apply("V1__a.sql", "SELECT world.thing('cart', 'a cart', description => 'Old.');");
        apply("R__a.sql", "SELECT world.attach(world.thing('cart'), 'takeable');");
        apply("V2__a.sql", "SELECT world.remove('cart');");
        apply("R__a.sql", "SELECT world.attach(world.thing('cart'), 'takeable'); -- Edited.");
        assertThat(labels()).isEmpty();
        assertThat(database.value("SELECT world.id('cart')")).isNull();
        apply("V3__a.sql", "SELECT world.thing('cart', 'a wagon');");
        assertThat(componentsOf("cart")).contains("name", "takeable").doesNotContain("description");
    }

    @Test
    void writingSomeFieldsKeepsTheOthers() {
        database.execute("""
                SELECT world.thing('cat', 'a cat');
                SELECT engine.write_component(world.id('cat'), 'name_components', '{"pronoun": "she"}')""");
        assertThat(field("cat", "name", "pronoun")).isEqualTo("she");
        assertThat(field("cat", "name", "name")).isEqualTo("a cat");
    }
}
