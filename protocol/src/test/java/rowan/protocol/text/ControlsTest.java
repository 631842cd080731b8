package rowan.protocol.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ControlsTest {
    @Test
    void ofAllControlCharactersOnlyTheLineBreakAndASpaceForTheTabRemain() {
        StringBuilder controls = new StringBuilder();
        IntStream.range(0, 0xA0).filter(Character::isISOControl).forEach(controls::appendCodePoint);
        assertThat(Controls.clean("a" + controls + "b")).isEqualTo("a \nb");
    }

    @Test
    void textCannotReorderItsSurroundingsOrStartALine() {
        assertThat(Controls.clean("a\u202Eb\u2066c\u200Fd\u2028e")).isEqualTo("abcd e");
    }

    @Test
    void halfASurrogatePairIsReplaced() {
        assertThat(Controls.clean("a\uD83Db")).isEqualTo("a\uFFFDb");
    }

    @Test
    void everyScriptAndMarkupLookalikeIsLeftAlone() {
        String text = "天使 שלום 👩\u200D👧 e\u0301 <h1> %s {0} '; --";
        assertThat(Controls.clean(text)).isEqualTo(text);
    }
}
