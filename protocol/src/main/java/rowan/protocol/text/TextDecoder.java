package rowan.protocol.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.Set;
import org.mozilla.universalchardet.UniversalDetector;

/** Turns a file's bytes into text, in the encoding that juniversalchardet finds. */
public final class TextDecoder {
    public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    /** The detector's other answers are unreliable for short files, so such a file must be valid UTF-8. */
    private static final Set<String> ACCEPTED = Set.of("WINDOWS-1252", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE");

    /** The text may still start with a byte order mark, and has its line endings as they were */
    public record Decoded(String text, Charset charset) {}

    /** The message gives the cause and the remedy. */
    public static final class UnreadableException extends Exception {
        private static final long serialVersionUID = 1L;

        private final int line;

        private UnreadableException(String textBefore, String cause) {
            super("this text cannot be read: " + cause + ". Save it as UTF-8.");
            this.line = (int) (textBefore + ".").lines().count();
        }

        /** Counted from 1. */
        public int line() {
            return line;
        }
    }

    private TextDecoder() {}

    public static Decoded decode(byte[] bytes) throws UnreadableException {
        // Nearly every file is plain UTF-8, and the detector is slow.
        String plain = new String(bytes, UTF_8);
        return plain.indexOf('\uFFFD') < 0 && plain.indexOf('\0') < 0 ? new Decoded(plain, UTF_8) : detect(bytes);
    }

    private static Decoded detect(byte[] bytes) throws UnreadableException {
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(bytes);
        detector.dataEnd();
        String detected = Objects.requireNonNullElse(detector.getDetectedCharset(), "UTF-8");
        // The detector calls UTF-8 with one stray byte Windows-1252, which would garble all its other accents.
        boolean isMixed = detected.equals("WINDOWS-1252")
                && new String(bytes, UTF_8).chars().anyMatch(c -> c > 127 && c != '\uFFFD');
        Charset charset = ACCEPTED.contains(detected) && !isMixed ? Charset.forName(detected) : UTF_8;

        CharBuffer buffer = CharBuffer.allocate(bytes.length);
        boolean failed = charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes), buffer, true)
                .isError();
        String text = buffer.flip().toString();
        if (text.indexOf('\0') >= 0) {
            throw new UnreadableException(
                    text.substring(0, text.indexOf('\0')),
                    "it holds a NUL byte, as UTF-16 without a byte order mark does");
        }
        if (failed) {
            throw new UnreadableException(
                    text,
                    "it is not " + charset + " throughout"
                            + (isMixed || charset.name().equalsIgnoreCase(detected) ? "" : ", and may be " + detected));
        }
        return new Decoded(text, charset);
    }
}
