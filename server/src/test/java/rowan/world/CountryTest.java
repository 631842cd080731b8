package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CountryTest extends WorldFixture {
    @BeforeEach
    void defineCountry() {
        applyBundled("""
                SELECT world.country('fen', width => 6, height => 3), world.room('hut');
                SELECT world.terrain('water', 'fen', '~', 'water'), world.terrain('rock', 'fen', '#', 'rock');""");
    }

    @Test
    void theDocumentedExamplesRun() throws IOException {
        Pattern.compile("(?s)```sql\n(.*?)```")
                .matcher(Files.readString(Path.of("../modules/terrain/README.md")))
                .results()
                .forEach(example -> database.execute(example.group(1)));
        assertThat(database.value("SELECT name FROM game.terrain_at(world.id('moor/top'), 4, 2)"))
                .isEqualTo("water");
        assertThat(field("moor/boulder", "acceleration", "dy")).isEqualTo("-0.5");
    }

    @Test
    void aHigherLayerShowsAndThenASmallerPatch() {
        apply("R__a.sql", """
                SELECT world.paint('islet', 'fen', 1, 1, '.'), world.paint('reef', 'fen', 4, 0, '#', layer => -1);
                SELECT world.paint('lake', 'fen', 0, 0, '~', width => 99, height => 2);
                SELECT world.paint('fence', 'fen', 0, 2, '# .', width => 5);""");
        assertThat(database.column("""
                SELECT string_agg(symbol, '' ORDER BY x) FROM game.terrain_in(world.id('fen'), -9, -9, 9, 9)
                GROUP BY y ORDER BY y DESC""")).containsExactly("#.#.#.", "~.~~~~", "~~~~~~");
    }

    @Test
    void aBadPatchIsRefusedByName() {
        assertRefused("SELECT world.paint('p', 'fen', 0, 0, '~x')", "'p' uses the symbol 'x'");
        assertRefused("SELECT world.paint('p', 'fen', 0, 0, E'~~\\n~')", "'p' needs one or more rows, all of the same");
        assertRefused("SELECT world.paint('p', 'fen', 0, 0, ' ')", "'p' has no symbols");
        assertRefused("SELECT world.paint('p', 'hut', 0, 0, '.')", "'hut', which is not open country");
    }

    @Test
    void distanceCountsStepsInOpenCountryAndNothingInARoom() {
        apply("R__a.sql", """
                SELECT world.place(world.thing('bag'), 'fen', 1, 2), world.thing('fig', place => 'bag');
                SELECT world.place(world.thing('elm'), 'fen', 4, 0);
                SELECT world.place(world.thing('bed'), 'hut', 9, 9), world.thing('cup', place => 'hut');""");
        assertThat(distance("fig", "elm")).isEqualTo("3");
        assertThat(distance("bed", "cup")).isEqualTo("0");
        assertThat(distance("bed", "elm")).isNull();
    }

    @Test
    void aThingIsPutBesideAnotherEvenInTheCellThatItLastHad() {
        apply("R__a.sql", """
                SELECT world.place(world.thing('bag'), 'fen', 1, 2), world.thing('fig', place => 'bag');
                SELECT world.thing('elm', place => 'fen');""");
        database.execute("SELECT game.put_beside(world.id('fig'), world.id('elm'))");
        assertThat(cellOf("fig")).containsExactly("0", "0");
        move("fig", "bag");
        database.execute("SELECT game.vanish(world.id('bag'))");
        assertThat(cellOf("fig")).containsExactly("1", "2");
        move("fig", "hut");
        assertThat(cellOf("fig")).containsExactly("0", "0");
    }

    private String distance(String one, String other) {
        return database.value("SELECT game.distance(%s, %s)".formatted(id(one), id(other)));
    }

    private List<String> cellOf(String key) {
        return List.of(field(key, "position", "x"), field(key, "position", "y"));
    }
}
