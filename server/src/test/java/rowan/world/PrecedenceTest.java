package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;

class PrecedenceTest extends WorldFixture {
    @Test
    void anOperatorOutranksANewerBundledWorldFieldByField() {
        applyBundled("SELECT world.room('a', 'Old', 'Old.'), world.room('b'), world.thing('cup', 'a cup');");
        apply("V1__mine.sql", "SELECT world.room('a', 'Mine'), world.remove('cup'), world.start('b');");
        applyBundled("SELECT world.room('a', 'New', 'New.'), world.thing('cup', 'a mug'), world.start('a');");
        assertThat(field("a", "room", "title")).isEqualTo("Mine");
        assertThat(field("a", "room", "description")).isEqualTo("New.");
        assertThat(labels()).containsExactlyInAnyOrder("a", "b");
        assertThat(database.value("SELECT game.start_room() = world.id('b')")).isEqualTo("t");
    }

    @Test
    void versionsRankByNumberAndBelowRepeatableFiles() {
        apply("R__a.sql", "SELECT world.room('a', 'R');");
        apply("V9__a.sql", "SELECT world.room('a', 'Nine', 'Nine.');");
        apply("V10__a.sql", "SELECT world.room('a', 'Ten', 'Ten.');");
        assertThat(field("a", "room", "title")).isEqualTo("R");
        assertThat(field("a", "room", "description")).isEqualTo("Ten.");
    }

    @Test
    void anOverruledEditIsWarnedOf() throws SQLException {
        apply("R__a.sql", "SELECT world.room('a', 'R');");
        try (Connection connection = database.address().connect();
                Statement statement = connection.createStatement()) {
            statement.execute(asFile("operator", "V1__a.sql", "SELECT world.room('a', description => 'Free.')"));
            assertThat((Throwable) statement.getWarnings()).isNull();
            statement.execute(asFile("operator", "V2__a.sql", "SELECT world.room('a', 'V')"));
            assertThat((Throwable) statement.getWarnings()).hasMessage("the room of 'a' is overruled by R__a.sql");
        }
    }

    @Test
    void aKeyKeptByAHigherSourceLosesWhatTheLowerOnesSaid() {
        applyBundled("SELECT world.attach(world.room('a', 'Bundled', 'Bundled.'), 'takeable');");
        apply("V1__mine.sql", "SELECT world.room('a', 'Mine');");
        applyBundled("SELECT world.remove('a');");
        assertThat(componentsOf("a")).containsExactly("room");
        assertThat(field("a", "room", "title")).isEqualTo("Mine");
        assertThat(field("a", "room", "description")).isEmpty();
    }

    @Test
    void aKeyKeptByAHigherSourceKeepsItsWords() {
        apply("V1__mine.sql", "SELECT world.thing('ore', 'Øre');");
        applyBundled("SELECT world.remove('ore');");
        assertThat(field("ore", "noun", "words")).isEqualTo("[\"øre\"]");
    }

    @Test
    void aCallByHandHoldsUntilAFileChangesThatField() {
        apply("R__a.sql", "SELECT world.room('a', 'File', 'File.');");
        database.execute("SELECT world.room('a', 'Hand', 'Hand.')");
        apply("R__a.sql", "SELECT world.room('a', 'File', 'Edited.');");
        assertThat(field("a", "room", "title")).isEqualTo("Hand");
        assertThat(field("a", "room", "description")).isEqualTo("Edited.");
    }

    @Test
    void aThingBroughtBackByHandStillFollowsItsFile() {
        apply("R__a.sql", "SELECT world.thing('cup', 'a cup');");
        database.execute("SELECT world.remove('cup')");
        apply("R__a.sql", "SELECT world.thing('cup', 'a mug');");
        assertThat(labels()).isEmpty();
        database.execute("SELECT world.entity('cup')");
        assertThat(field("cup", "name", "name")).isEqualTo("a mug");
        apply("R__a.sql", "SELECT world.thing('cup', 'a jug');");
        assertThat(field("cup", "name", "name")).isEqualTo("a jug");
        apply("V1__a.sql", "SELECT world.remove('cup');");
        assertThat(labels()).isEmpty();
    }
}
