package rowan.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rowan.parser.Words;

class FoldingTest extends WorldFixture {
    private static final String LETTERS = "aZ09 '’-.,_{[`@~\téÖß天";

    @Test
    void javaAndSqlFoldWordsAlike() {
        Random random = new Random(1);
        List<String> texts = Stream.generate(() -> random.ints(random.nextInt(9), 0, LETTERS.length())
                        .mapToObj(at -> LETTERS.substring(at, at + 1))
                        .collect(Collectors.joining()))
                .limit(2_000)
                .toList();

        assertThat(database.column("SELECT game.fold(text) FROM string_to_table($$%s$$, '|') AS text"
                        .formatted(String.join("|", texts))))
                .isEqualTo(texts.stream().map(Words::fold).toList());
        assertThat(Words.fold(" Don't -- GO, 2 far! ")).isEqualTo("dont go 2 far");
    }
}
