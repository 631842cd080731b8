package rowan.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rowan.protocol.text.Colours;
import rowan.protocol.text.StyledText;
import rowan.protocol.wire.Renderer;

class SharedOutputTest {
    private final Output.Message message = new Output.Message(StyledText.of("Ann arrives from the north."));

    @Test
    void isEncodedOnceForEachKindOfClient() {
        byte[] wide = at(80);
        byte[] narrow = at(20);

        assertThat(wide).asString().isEqualTo("Ann arrives from the north.");
        assertThat(narrow).asString().isEqualTo("Ann arrives from the\r\nnorth.");
        assertThat(at(80)).isSameAs(wide);
        assertThat(at(20)).isSameAs(narrow);
    }

    @Test
    void keepsOnlyItsLatestEncodings() {
        byte[] first = at(80);
        for (int i = 1; i <= SharedOutput.MAX_KEPT; i++) {
            at(80 + i);
        }

        assertThat(at(80)).isEqualTo(first).isNotSameAs(first);
    }

    private byte[] at(int width) {
        return message.as(new Renderer(width, Colours.NONE, true));
    }
}
