package rowan.protocol.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsciiTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '$', textBlock = """
            café cafe\u0301 Straße Ærø ; cafe cafe Strasse AEro
            “It’s late”—so… ½          ; "It's late"--so... 1/2
            ┌─═┐│░█╲≤                  ; +-=+|.#\\<=
            天使 👍🏽 да                  ; ???? ?? ??
            """)
    void textIsRespelt(String text, String ascii) {
        assertThat(Ascii.of(text)).isEqualTo(ascii);
    }

    @Test
    void anyTextBecomesPrintableAsciiAndKeepsItsLines() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            int[] points = random.ints(20, 0x20, i % 2 == 0 ? 0x3000 : 0x20000).toArray();
            String text = Controls.clean(new String(points, 0, 10) + "\u200D\n" + new String(points, 10, 10));
            assertThat(Ascii.of(text)).as(text).matches("[ -~]*\n[ -~]*");
        }
    }
}
