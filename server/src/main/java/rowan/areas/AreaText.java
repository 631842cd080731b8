package rowan.areas;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Makes untidy bytes into text whose lines end in a line feed. */
final class AreaText {
    /** Latin-1, with the curly quotes that Windows editors put in its unused range. */
    private static final Charset LEGACY = Charset.forName("windows-1252");

    private AreaText() {}

    static String decode(byte[] bytes) {
        String text = characters(bytes);
        if (text.indexOf('\n') < 0) {
            text = text.replace('\r', '\n');
        }
        // DOS ends a file with control-Z.
        return text.replace("\r", "").replace("\0", "").replace("\032", "").replace("\uFEFF", "");
    }

    private static String characters(byte[] bytes) {
        if (bytes.length >= 2 && ((bytes[0] == -1 && bytes[1] == -2) || (bytes[0] == -2 && bytes[1] == -1))) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException notUnicode) {
            return new String(bytes, LEGACY);
        }
    }
}
