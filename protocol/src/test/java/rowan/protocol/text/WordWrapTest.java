package rowan.protocol.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WordWrapTest {
    @Test
    void linesBreakAtTheLastSpaceThatFits() {
        assertThat(wrap("one two three four", 7)).isEqualTo("one two\nthree\nfour");
    }

    @Test
    void lineBreaksAndRunsOfSpacesAreKept() {
        assertThat(wrap("  a   b\n\nlong words here", 10)).isEqualTo("  a   b\n\nlong words\nhere");
    }

    @Test
    void trailingSpacesMakeNoEmptyRow() {
        assertThat(wrap("12345   \nnext", 5)).isEqualTo("12345\nnext");
    }

    @Test
    void aWordWiderThanTheLineIsCut() {
        assertThat(wrap("a bcdefghijk", 4)).isEqualTo("a\nbcde\nfghi\njk");
    }

    @Test
    void anIndentedLineContinuesUnderItself() {
        assertThat(wrap("  a brass lamp, unlit", 14)).isEqualTo("  a brass\n  lamp, unlit");
        assertThat(wrap("  Oh.  It is a long way", 16)).isEqualTo("  Oh.  It is a\n  long way");
    }

    @Test
    void aTableFortyColumnsWideStaysAlignedByCells() {
        String table = String.join(
                "\n",
                "  天使    sings over the water when the sun goes down",
                "  😀      grins at all who pass by the old stone gate",
                "  e\u0301lan    is what the miller has before the harvest");
        assertThat(wrap(table, 40).lines())
                .containsExactly(
                        "  天使    sings over the water when the",
                        "          sun goes down",
                        "  😀      grins at all who pass by the",
                        "          old stone gate",
                        "  e\u0301lan    is what the miller has before",
                        "          the harvest");
    }

    @Test
    void wideCharactersTakeTwoCellsAndNeedNoSpaceToBreak() {
        assertThat(wrap("a 天使天使天", 7)).isEqualTo("a 天使\n天使天");
    }

    @Test
    void anAccentOrAnEmojiIsNeverCutInTwo() {
        assertThat(wrap("abce\u0301f", 4)).isEqualTo("abce\u0301\nf");
        assertThat(wrap("abc👩\u200D👧", 4)).isEqualTo("abc\n👩\u200D👧");
    }

    @Test
    void stylesSurviveAndAWordMaySpanThem() {
        StyledText text = new StyledText(
                List.of(new Span(Style.PLAIN, "Go "), new Span(Style.EXIT, "far north"), new Span(Style.PLAIN, "!")));
        assertThat(WordWrap.wrap(text, 12).spans())
                .containsExactly(
                        new Span(Style.PLAIN, "Go "), new Span(Style.EXIT, "far\nnorth"), new Span(Style.PLAIN, "!"));
    }

    @Test
    void anyTextFitsItsWidthAndLosesOnlySpaces() {
        String[] pieces = {"a", "word", " ", " ", "    ", "\n", "天", "😀", "\u0301", "👍🏽", "\u200D", "🇮", "."};
        for (int seed = 0; seed < 2000; seed++) {
            Random random = new Random(seed);
            List<Span> spans = new ArrayList<>();
            for (int i = random.nextInt(60); i > 0; i--) {
                spans.add(new Span(Style.PLAIN, pieces[random.nextInt(pieces.length)]));
            }
            StyledText text = new StyledText(spans);
            int width = 4 + random.nextInt(30);
            String wrapped = WordWrap.wrap(text, width).plain();
            assertThat(wrapped.lines()).as("seed %d", seed).allMatch(line -> Cells.width(line) <= width);
            assertThat(wrapped.replaceAll("\\s", ""))
                    .as("seed %d", seed)
                    .isEqualTo(text.plain().replaceAll("\\s", ""));
        }
    }

    private static String wrap(String text, int width) {
        return WordWrap.wrap(StyledText.of(text), width).plain();
    }
}
