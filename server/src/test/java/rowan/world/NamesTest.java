package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.parser.Words;
import rowan.testing.TestDatabase;

class NamesTest {
    private static final TestDatabase DATABASE = TestDatabase.engine();

    @AfterAll
    static void dropDatabase() {
        DATABASE.close();
    }

    @Test
    void theDatabaseFoldsWordsAsTheParserDoes() {
        int[] letters = "aZ9 \t-_'\\%.,’“—…¡ÉéñØßİıǅΣςΩЯёЙ天使한😀\u0301\u00a0\u2003"
                .codePoints()
                .toArray();
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            String text = random.ints(random.nextInt(10), 0, letters.length)
                    .mapToObj(i -> Character.toString(letters[i]))
                    .collect(Collectors.joining());
            assertThat(DATABASE.value("SELECT game.fold($$" + text + "$$)"))
                    .as(text)
                    .isEqualTo(Words.fold(text));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a grey rat             | grey rats
            an ox                  | oxen
            a box                  | boxes
            a torch                | torches
            a ruby                 | rubies
            a brass key            | brass keys
            a bread knife          | bread knives
            a loaf of bread        | loaves of bread
            a dire wolf            | dire wolves
            a watchman             | watchmen
            a human                | humans
            a field mouse          | field mice
            a goose                | geese
            a sheep                | sheep
            a half-elf             | half-elves
            a jar, cracked         | jars, cracked
            a chest with iron ribs | chests with iron ribs
            a German               | Germans
            a stomach              | stomachs
            a monarch              | monarchs
            an arch                | arches
            a quiz                 | quizzes
            a gulf                 | gulfs
            a lowlife              | lowlifes
            a Book Of Spells       | Books Of Spells
            a full bottle          | full bottles
            a sack full of coal    | sacks full of coal
            a marked card          | marked cards
            some water             |
            the moon               |
            Ann                    |
            """)
    void aNameWithAnArticleHasAPlural(String name, String plural) {
        assertThat(DATABASE.value("SELECT game.plural_name('" + name + "')")).isEqualTo(plural);
    }

    @Test
    void aGivenPluralBeatsTheRules() {
        DATABASE.execute("SELECT world.attach(world.thing('x', 'a cactus'), 'name', '{\"plural\": \"cacti\"}')");
        assertThat(DATABASE.column("SELECT counted_as FROM name_components")).isEqualTo(List.of("cacti"));
    }
}
