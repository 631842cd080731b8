package rowan.content;

import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Each mistake follows the two lines of the mill, and must be blamed on the line that ends in "--!". */
class MistakesTest extends ContentFixture {
    private final SoftAssertions softly = new SoftAssertions();

    @Test
    void aWrongNameGetsTheNearestRightOne() throws IOException {
        expect("SELECT world.thing('mill/a', 'a cat',\n place => 'mill/yrad' --!\n);", "Did you mean 'mill/yard'?");
        expect("SELECT world.attach('mill/yard',\n 'containr' --!\n);", "Did you mean 'container'?");
        expect("SELECT world.attach('mill/yard',\n 'container',\n '{\"capasity\": 1}'); --!", "mean 'capacity'?");
        expect("SELECT\n world.rom('mill/a'); --!", "Did you mean world.room?");
        expect("SELECT room('mill/a'); --!", "Did you mean world.room?");
        expect("SELECT wrold.room('mill/a'); --!", "Did you mean world?");
        expect("SELECT world.thing('mill/a',\n plase => 'mill/yard'); --!", "Did you mean 'place'?");
        expect("SELECT world.exit('mill/yard', 'up'); --!", "world.exit takes (room text, direction text, dest");
        expect("DELETE FROM room_component; --!", "Did you mean room_components?");
        softly.assertAll();
    }

    @Test
    void theCulpritIsFoundInsideALongCall() throws IOException {
        expect("SELECT world.attach('mill/yard', 'container', '{\n\"capacity\": 1,, --!\n}');", "json");
        expect("SELECT world.attach('mill/yard', 'country',\n '{\"sight\": 99}'); --!", "sight_is_1_to_15");
        expect("SELECT world.attach('mill/yard', 'container',\n '{\"capacity\": \"lots\"}'); --!", "lots");
        expect(
                "SELECT world.trigger('mill/t', 'entered', 'mill/yard',\n world.then_tell('Hi {acter}.')); --!",
                "{acter}");
        expect("SELECT world.trigger('mill/t',\n 'entred', --!\n 'mill/yard', world.then_tell('Hi.'));", "entred");
        expect("SELECT world.exit('mill/yard', 'up',\n 'mill/loft' || n) --!\nFROM generate_series(1, 1) n;", "loft1");
        expect("SELECT world.thing('mill/a',\n prefabs => '{ratt}'); --!", "ratt");
        softly.assertAll();
    }

    @Test
    void punctuationIsExplained() throws IOException {
        String next = "\nSELECT world.room('mill/b', 'B');";
        expect("SELECT world.room('mill/a',\n 'The miller's hut'); --!" + next, "Write it twice");
        expect("SELECT world.room('mill/a',\n 'The millers' hut'); --!" + next, "Write it twice");
        expect("SELECT world.room('mill/a', 'It's the miller's'); --!" + next, "Write it twice");
        expect("SELECT world.room('mill/a', 'Hut); --!" + next, "closing quote");
        expect("SELECT world.room('mill/a', 'Hut); --!", "closing quote");
        expect("SELECT world.room('mill/a',\n ‘Hut’); --!" + next, "Curly quotes");
        expect("SELECT world.room(‘mill/a’, ‘An old hut’); --!" + next, "Curly quotes");
        expect("SELECT world.room('mill/a', 'Hut’); --!" + next, "Curly quotes");
        expect("SELECT world.attach('mill/yard', 'container', '{“capacity”: 1}'); --!", "Curly quotes");
        expect("SELECT world.room('mill/a', \"Hut\"); --!", "single quotes");
        expect("SELECT\u00A0world.room('mill/a'); --!", "no-break");
        expect("SELECT world.room('mill/a')" + next + " --!", "semicolon");
        softly.assertAll();
    }

    private void expect(String sql, String words) throws IOException {
        String text = MILL + sql;
        write("R__mill.sql", text);
        long line = text.substring(0, text.indexOf("--!")).lines().count();
        softly.assertThat(String.valueOf(catchThrowable(this::apply)))
                .as(sql)
                .contains("R__mill.sql:" + line + ": ", words, "No content was applied");
    }
}
