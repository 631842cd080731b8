package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DeletionTest extends WorldFixture {
    @BeforeEach
    void buildWorld() {
        database.execute("""
                SELECT world.room('a'), world.room('b'), world.room('c'), world.room('d'), world.start('b');
                SELECT world.exit('a', 'n', 'b'), world.exit('b', 'n', 'c'), world.exit('c', 'n', 'd');
                SELECT world.thing('pouch', 'a pouch'), world.thing('bag', 'a bag'), world.thing('cart', 'a cart', 'c');
                SELECT world.thing('pouch', place => 'bag'), world.thing('bag', place => 'cart');
                SELECT world.thing('coin', 'a coin', 'pouch')""");
        addCharacter("Ann", "c");
    }

    @Test
    void contentsSpillIntoTheNearestHolderThatIsLeft() {
        delete("label IN ('pouch', 'bag')");
        assertThat(placeOf("coin")).isEqualTo("cart");
        delete("label = 'cart'");
        assertThat(placeOf("coin")).isEqualTo("c");
    }

    @Test
    void nestedThingsCanBeMovedAndDeletedInOneTransaction() {
        database.execute("UPDATE position_components SET x = 1; DELETE FROM entities WHERE label IN ('pouch', 'bag')");
        assertThat(placeOf("coin")).isEqualTo("cart");
    }

    @Test
    void aRoomTakesItsPortalsButNotItsCharacters() {
        move("coin", "Ann");
        addCharacter("Bob", "bag");
        delete("label = 'c'");
        assertThat(placeOf("Ann")).isEqualTo("b");
        assertThat(placeOf("Bob")).isEqualTo("b");
        assertThat(placeOf("coin")).isEqualTo("Ann");
        assertThat(placeOf("cart")).isNull();
        assertThat(labels()).filteredOn(label -> label.contains(":")).containsExactlyInAnyOrder("a:north", "b:south");
    }

    @Test
    void charactersFindARoomWhenTheStartGoesInTheSameStatement() {
        addCharacter("Bob", "a");
        delete("label IN ('a', 'b', 'c')");
        assertThat(placeOf("Ann")).isEqualTo("d");
        assertThat(placeOf("Bob")).isEqualTo("d");
    }

    @Test
    void everythingButCharactersCanGoAtOnce() {
        move("Ann", "cart");
        delete("id NOT IN (SELECT character_id FROM accounts)");
        assertThat(labels()).containsExactly("Ann");
        assertThat(placeOf("Ann")).isNull();
        assertThat(database.column("SELECT DISTINCT entity_id FROM entity_components"))
                .containsExactly(database.value("SELECT character_id FROM accounts"));
        assertThat(database.value("SELECT count(entity_id) FROM engine.keys")).isEqualTo("0");
    }

    @Test
    void aCharacterThatIsPutNowhereStaysThere() {
        database.execute("UPDATE position_components SET holder_id = NULL");
        assertThat(placeOf("Ann")).isNull();
    }

    @Test
    void aCharacterCannotBeDeletedWhileItHasAnAccount() {
        database.execute("DELETE FROM player_components");
        assertRefused("DELETE FROM entities", "(Ann) is a player's character");
        database.execute("DELETE FROM accounts; DELETE FROM entities");
        assertThat(labels()).isEmpty();
    }

    private void delete(String condition) {
        database.execute("DELETE FROM entities WHERE " + condition);
    }
}
