package rowan.narration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;
import rowan.protocol.text.Ansi;
import rowan.protocol.text.Colours;
import rowan.protocol.text.Controls;
import rowan.protocol.text.Span;
import rowan.protocol.text.Style;
import rowan.protocol.text.StyledText;
import rowan.protocol.text.WordWrap;
import rowan.rules.Event;

/** The input is a template, then a zero byte, then the value of its blank {@code v}. */
class MarkupFuzzTest {
    private static final Template PLAIN_BLANK = new Template("<red>{v}</>");

    static Stream<byte[]> seeds() {
        return Stream.of(
                        "<title>{V}</title> `{the v}` {v:is|are}\n<#00ff7F>{lines list}</> <lt>\0<blue>{v}</>",
                        "{Styled v} {styled commas list} {it actor} {n:a|b}<faint></red>\0<red>\u00df<lt></></>x",
                        "{styled v}\0`look` <bt>",
                        "{{}} <speech>{v}\0\u001b[2J\u009b\u202e \u5929\ud83d\ude00 e\u0301")
                .map(seed -> seed.getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10m")
    void anyMarkupIsBoundedAndAValueIsNeverMarkup(byte[] bytes) {
        if (bytes == null) {
            return;
        }
        String[] halves = new String(bytes, UTF_8).split("\0", 2);
        String source = halves[0];
        String value = halves[halves.length - 1];

        StyledText text = render(new Template(source), value);
        long blanks = source.chars().filter(c -> c == '{').count();
        assertThat((long) text.plain().length()).isLessThanOrEqualTo(source.length() + blanks * (value.length() + 20));

        assertThat(render(PLAIN_BLANK, value).spans())
                .isEqualTo(value.isEmpty() ? List.of() : List.of(new Span(Style.PLAIN, value, 0xD04040)));
        String escaped = value.replace("<", ColourTags.LESS_THAN).replace("`", ColourTags.BACKTICK);
        assertThat(ColourTags.strip(escaped)).isEqualTo(value);
        assertThat(ColourTags.strip(value).length()).isLessThanOrEqualTo(value.length());

        if (text.plain().length() <= 8192) {
            StyledText clean = Controls.clean(text);
            StyledText wrapped = WordWrap.wrap(clean, WordWrap.MIN_WIDTH);
            assertThat(withoutSpaces(wrapped)).isEqualTo(withoutSpaces(clean));
            assertThat(Ansi.paint(wrapped, Colours.TRUE).replaceAll("\u001b\\[[0-9;]*m", ""))
                    .isEqualTo(wrapped.plain())
                    .doesNotContainPattern("[\\p{Cc}&&[^\\n]]");
        }
    }

    private static String withoutSpaces(StyledText text) {
        return text.plain().replace(" ", "").replace("\n", "");
    }

    private static StyledText render(Template template, String value) {
        Event event = new Event("", Map.of("v", value, "list", List.of(value, "b"), "n", 2, "actor", 1L));
        return template.render(new EventValues(event, Map.of(), null));
    }
}
