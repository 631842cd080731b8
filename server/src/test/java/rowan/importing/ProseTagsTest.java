package rowan.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import rowan.areas.Dialect;
import rowan.narration.ColourTags;

/** Imported text, as the server's own parser of colour tags reads it. */
class ProseTagsTest {
    @Test
    void noTextBecomesATag() {
        String[] pieces = {"<", ">", "/", "red", "lt", "#", "a0a0a0", "@r", "@n", "@w", "x", "`", "bt"};
        Random random = new Random(7);
        Prose prose = new Prose(Dialect.TBA);
        for (int round = 0; round < 5000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(8, 0, pieces.length).forEach(piece -> text.append(pieces[piece]));
            assertThat(ColourTags.strip(prose.styledLine(text.toString()))).isEqualTo(prose.line(text.toString()));
        }
    }
}
