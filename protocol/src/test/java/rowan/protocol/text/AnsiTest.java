package rowan.protocol.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnsiTest {
    @ParameterizedTest
    @CsvSource({
        "FF0000, 255;0;0,     196, 91",
        "5F87AF, 95;135;175,  67,  36",
        "D07820, 208;120;32,  172, 33",
        "4878E0, 72;120;224,  68,  94",
        "38A048, 56;160;72,   71,  32",
        "808080, 128;128;128, 244, 90",
        "000000, 0;0;0,       16,  90",
        "FFFFFF, 255;255;255, 231, 97"
    })
    void aColourDegradesToWhatTheTerminalShows(String hex, String rgb, int index, int basic) {
        StyledText text = new StyledText(List.of(new Span(Style.THING, "x", Integer.parseInt(hex, 16))));
        assertThat(Ansi.paint(text, Colours.TRUE)).isEqualTo("\033[38;2;" + rgb + "mx\033[0m");
        assertThat(Ansi.paint(text, Colours.PALETTE)).isEqualTo("\033[38;5;" + index + "mx\033[0m");
        assertThat(Ansi.paint(text, Colours.SIXTEEN)).isEqualTo("\033[" + basic + "mx\033[0m");
        assertThat(Ansi.paint(text, Colours.NONE)).isEqualTo("x");
    }

    @Test
    void aColouredTitleStaysBoldThroughCleaningRespellingAndWrapping() {
        StyledText title = new StyledText(List.of(new Span(Style.TITLE, "Café\7 Royal", 0xAA0000)));
        assertThat(Ansi.paint(WordWrap.wrap(Ascii.of(Controls.clean(title)), 6), Colours.SIXTEEN))
                .isEqualTo("\033[1;31mCafe\nRoyal\033[0m");
    }
}
