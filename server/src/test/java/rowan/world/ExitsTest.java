package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExitsTest extends WorldFixture {
    @BeforeEach
    void defineRooms() {
        applyBundled("SELECT world.room('a'), world.room('b'), world.room('c');");
    }

    @Test
    void eachOfTheTwelveDirectionsLeadsBackByItsOpposite() {
        apply("R__a.sql", """
                SELECT world.exit('a', way, 'b')
                FROM unnest('{N,North-East,e,se,south,sw,w,nw,u,down,in,OUT}'::text[]) AS way;""");
        assertThat(database.column("""
                SELECT there.direction || ' ' || home.direction FROM portal_components AS there
                JOIN portal_components AS home ON home.room_id = there.destination_id AND home.direction = there.back
                WHERE there.room_id = world.id('a') ORDER BY there.entity_id"""))
                .containsExactly(("north south,northeast southwest,east west,southeast northwest,south north,"
                                + "southwest northeast,west east,northwest southeast,up down,down up,in out,out in")
                        .split(","));
    }

    @Test
    void anExitMayBeNamedOneWayOrDisabled() {
        apply("R__a.sql", """
                SELECT world.exit('a', 'Rope Ladder', 'b'), world.exit('a', 'hatch', 'c', back => 'u'),
                       world.exit('b', 'chute', 'c', two_way => false), world.exit('b', 'e', 'c', enabled => false),
                       world.exit('c', 'maze', 'c');""");
        assertPortals(
                "a rope ladder b",
                "b rope ladder a",
                "a hatch c",
                "c up a",
                "b chute c",
                "b east c disabled",
                "c west b disabled",
                "c maze c");
        assertFileRefused("SELECT world.exit('a', ' ', 'b');", "not a direction");
        assertFileRefused("SELECT world.exit('a', 'up', NULL);", "NULL is not a key");
    }

    @Test
    void anExitTakesItsWayBackAlongAndKeepsWhatIsLeftOut() {
        apply("V1__a.sql", "SELECT world.exit('a', 'n', 'b', back => 'up', enabled => false);");
        apply("V2__a.sql", "SELECT world.exit('a', 'n', 'c');");
        assertPortals("a north c disabled", "c up a disabled");
        apply("V3__a.sql", "SELECT world.exit('a', 'n', 'c', two_way => false, enabled => true);");
        apply("V4__a.sql", "SELECT world.exit('a', 'n', 'b');");
        assertPortals("a north b");
        assertThat(labels()).containsExactlyInAnyOrder("a", "b", "c", "a:north");
    }

    @Test
    void anExitThatWasWrittenOutIsNotRemovedByAnother() {
        apply("R__a.sql", "SELECT world.exit('a', 'n', 'b'), world.exit('b', 's', 'c', two_way => false);");
        assertPortals("a north b", "b south c");
    }

    @Test
    void aBundledExitThatAnOperatorTurnedStaysTurned() {
        applyBundled("SELECT world.exit('a', 'n', 'b');");
        apply("V1__a.sql", "SELECT world.exit('a', 'n', 'c');");
        applyBundled("SELECT world.exit('a', 'n', 'b'), world.attach(world.portal('b', 's'), 'description');");
        assertPortals("a north c", "c south a");
    }

    @Test
    void runningAgainLeavesPortalsAsPlayLeftThem() {
        String exit = "SELECT world.exit('a', 'n', 'b', enabled => false);";
        apply("R__a.sql", exit);
        database.execute(
                "UPDATE portal_components SET is_enabled = true; DELETE FROM entities WHERE label = 'b:south'");
        apply("R__a.sql", exit + "-- Edited.");
        assertPortals("a north b");
    }

    @Test
    void oneDirectionCanBeRemoved() {
        apply("R__a.sql", "SELECT world.exit('a', 'n', 'b');");
        apply("V1__a.sql", "SELECT world.remove(world.portal('b', 'south'));");
        apply("R__a.sql", "SELECT world.exit('a', 'n', 'b'); -- Edited.");
        assertPortals("a north b");
    }

    @Test
    void aRoomThatIsDefinedAgainGetsBackItsExitsAndThings() {
        applyBundled("SELECT world.exit('a', 'n', 'b'), world.thing('cup', 'a cup', place => 'b');");
        apply("V1__a.sql", "SELECT world.remove('b');");
        applyBundled("SELECT world.room('b'), world.exit('b', 'e', 'c');");
        assertThat(labels()).containsExactlyInAnyOrder("a", "c", "cup");
        apply("V2__a.sql", "SELECT world.room('b');");
        assertPortals("a north b", "b south a", "b east c", "c west b");
        assertThat(placeOf("cup")).isEqualTo("b");
    }

    @Test
    void aRoomThatWasOnlyMentionedCanBeRemoved() {
        apply("V1__a.sql", "SELECT world.exit('a', 'n', 'old'); SELECT world.remove('old');");
        assertThat(labels()).containsExactlyInAnyOrder("a", "b", "c");
    }

    @Test
    void anExitToADeletedRoomCanBeTurnedElsewhere() {
        apply("R__a.sql", "SELECT world.exit('a', 'n', 'b');");
        database.execute("DELETE FROM entities WHERE label = 'b'");
        apply("R__a.sql", "SELECT world.exit('a', 'n', 'c');");
        assertPortals("a north c", "c south a");
    }

    private void assertPortals(String... expected) {
        assertThat(portals()).containsExactlyInAnyOrder(expected);
    }
}
