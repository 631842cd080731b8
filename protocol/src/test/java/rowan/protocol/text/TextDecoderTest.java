package rowan.protocol.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.protocol.text.TextDecoder.UnreadableException;

class TextDecoderTest {
    @ParameterizedTest
    @CsvSource({
        "UTF-8, the café’s “menu”",
        "UTF-8, \uFEFFthe café’s “menu”",
        "UTF-16LE, \uFEFFthe café’s “menu”",
        "UTF-16BE, \uFEFFthe café’s “menu”",
        "windows-1252, the café’s “menu”",
        "windows-1252, SELECT '£3';"
    })
    void theListedEncodingsAreRead(String charset, String text) throws Exception {
        assertThat(TextDecoder.decode(text.getBytes(charset)).text()).isEqualTo(text);
    }

    /** The detector takes these for Thai, Cyrillic, Chinese, Japanese or nothing. */
    @ParameterizedTest
    @ValueSource(strings = {"SELECT 'a¡ b';", "SELECT 'aƠ b';", "a~{rhello~} x", "a\033(Bx", "a\033[31mred", ""})
    void aWrongGuessDoesNotChangeUtf8(String text) throws Exception {
        assertThat(TextDecoder.decode(text.getBytes("UTF-8")).text()).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251, мельница, 2, may be WINDOWS-1251",
        "windows-1252, Þórður, 2, may be ISO-8859-7",
        "Shift_JIS, 水車小屋, 2, not UTF-8",
        "UTF-16LE, mill, 1, UTF-16 without a byte order mark",
        "UTF-16BE, café, 1, UTF-16 without a byte order mark"
    })
    void anyOtherIsRefusedAtItsLine(String charset, String word, int line, String cause) throws IOException {
        assertRefused(("SELECT 1;\r\nSELECT '" + word + "';\n").getBytes(charset), line, cause);
    }

    @Test
    void utf8WithAStrayByteIsRefused() {
        assertRefused("the caf\u00c3\u00a9\n\nthe caf\u00e9\n".getBytes(ISO_8859_1), 3, "not UTF-8 throughout");
    }

    private static void assertRefused(byte[] bytes, int line, String cause) {
        assertThatExceptionOfType(UnreadableException.class)
                .isThrownBy(() -> TextDecoder.decode(bytes))
                .withMessageContainingAll(cause, "Save it as UTF-8")
                .extracting(UnreadableException::line)
                .isEqualTo(line);
    }
}
