package rowan.protocol.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellsTest {
    @ParameterizedTest
    @CsvSource({
        "'', 0",
        "lamp, 4",
        "café, 4",
        "cafe\u0301, 4",
        "天使, 4",
        "ｶﾅ, 2",
        "한, 2",
        "\u1112\u1161\u11AB, 2",
        "𠮷, 2",
        "𝒜, 1",
        "😀, 2",
        "👍🏽, 2",
        "👩\u200D👩\u200D👧, 2",
        "❤, 1",
        "❤\uFE0F, 2",
        "🇮🇸🇯🇵, 4",
        "a\u200Db, 2",
        "—“”, 3"
    })
    void textIsAsWideAsATerminalDrawsIt(String text, int cells) {
        assertThat(Cells.width(text)).isEqualTo(cells);
    }
}
