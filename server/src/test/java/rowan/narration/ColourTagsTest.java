package rowan.narration;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.protocol.text.Span;
import rowan.protocol.text.Style;
import rowan.rules.Event;

class ColourTagsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a <#FF8000>b</> c        | x                          | a [ff8000 b] c
            <red>a<blue>b</blue>c</> | x                          | [d04040 a][4878e0 b][d04040 c]
            <lt>red> <mauve> <#12>   | x                          | <red> <mauve> <#12>
            <red>{v}</>              | </><blue>x<lt>             | [d04040 </><blue>x<lt>]
            {styled v}!              | a <red>b                   | a [d04040 b]!
            <blue>{styled v}!</>     | </></>a<red>b</>           | [4878e0 a][d04040 b][4878e0 !]
            {styled v}               | <title>`{v}` <lt>red> <<-- | <title>{v} <red> <<--
            {Styled v}               | <red>ash</>                | [d04040 Ash]
            """)
    void tagsColourTemplatesAndOnlyTheValuesOfStyledBlanks(String template, String value, String expected) {
        assertThat(shown(template, value)).isEqualTo(expected);
    }

    @Test
    void aColourKeepsTheStyleAroundIt() {
        assertThat(spans("<title>{styled v}</title>", "<#010203>Mill"))
                .containsExactly(new Span(Style.TITLE, "Mill", 0x010203));
    }

    @Test
    void aPairOfBackticksInProseMarksACommand() {
        assertThat(spans("{styled v}", "Try `dig`"))
                .containsExactly(new Span(Style.PLAIN, "Try "), new Span(Style.COMMAND, "dig"));
        assertThat(shown("<bt>{styled v}", "<bt>a<bt> `b\nc`")).isEqualTo("``a` `b\nc`");
        assertThat(spans("{v}", "`dig`")).containsExactly(new Span(Style.PLAIN, "`dig`"));
    }

    @Test
    void aStyledBlankTakesAFormAndDropsItsLineWhenEmpty() {
        assertThat(shown("{styled lines v}", List.of("<red>a</>", "b"))).isEqualTo("[d04040 a]\nb");
        assertThat(shown("a\nb {styled v}", "")).isEqualTo("a");
    }

    @Test
    void strippingLeavesTheWords() {
        assertThat(ColourTags.strip("The <red>Red</> <lt>Inn>")).isEqualTo("The Red <Inn>");
    }

    private static String shown(String template, Object value) {
        return spans(template, value).stream()
                .map(span -> span.colour() == null ? span.text() : "[%06x %s]".formatted(span.colour(), span.text()))
                .collect(joining());
    }

    private static List<Span> spans(String template, Object value) {
        return new Template(template)
                .render(new EventValues(new Event("", Map.of("v", value)), Map.of(), null))
                .spans();
    }
}
