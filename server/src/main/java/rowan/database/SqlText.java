package rowan.database;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;

/** Reads a script in UTF-8, UTF-16 or Windows-1252, so that it means the same whichever editor saved it. */
public final class SqlText {
    private static final int MAX_MEBIBYTES = 64;
    public static final int MAX_BYTES = MAX_MEBIBYTES << 20;

    private static final Logger LOG = LoggerFactory.getLogger(SqlText.class);
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    /** Byte order marks, also where files were joined, and the Ctrl-Z with which DOS ends a file. */
    private static final Pattern MARKS = Pattern.compile("(?m)^\\uFEFF+|\\x1A\\s*\\z");
    /** What other code pages look like: a whole word of accents, or a sign or accented capital inside a word. */
    private static final Pattern UNLIKE_WESTERN_TEXT =
            Pattern.compile("\\uFFFD|[À-ÿ]{4}|[a-z][À-ÞŽŠŒŸ]|[a-z][ƒ†‡ˆ‰‹›˜¡-¬¯±³µ¶¸¹¼-¿][a-z]");

    private SqlText() {}

    public static String read(Path file, String name) {
        try (InputStream in = Files.newInputStream(file)) {
            return decode(in.readNBytes(MAX_BYTES + 1), name, 1);
        } catch (IOException e) {
            throw new Problem("Cannot read " + name + ": " + FileErrors.describe(e), e);
        }
    }

    /** Drops a byte order mark and turns every line ending into LF, inside strings too. */
    public static String decode(byte[] bytes, String name, int firstLine) {
        if (bytes.length > MAX_BYTES) {
            throw new Problem(name + " is larger than " + MAX_MEBIBYTES + " MiB. Split it into several files.");
        }
        Charset charset = unicodeFormOf(bytes);
        Reading reading = Reading.of(bytes, charset);
        if (!reading.isWhole() && charset.equals(UTF_8) && seemsWindows1252(bytes)) {
            LOG.info("{} is not UTF-8, so it is read as Windows-1252", name);
            reading = Reading.of(bytes, WINDOWS_1252);
        }
        String text = reading.text().replace("\r\n", "\n").replace('\r', '\n');
        int nul = text.indexOf('\0');
        if (nul >= 0 || !reading.isWhole()) {
            long line = firstLine
                    + text.chars()
                            .limit(nul >= 0 ? nul : text.length())
                            .filter(c -> c == '\n')
                            .count();
            String cause = nul >= 0
                    ? "it holds a NUL byte"
                    : charset.equals(UTF_8)
                            ? "it is not UTF-8 throughout, nor Windows-1252"
                            : "it starts as " + charset + " and does not go on so";
            throw new Problem(name + ":" + line + ": this text cannot be read: " + cause + ". Save it as UTF-8.");
        }
        return MARKS.matcher(text).replaceAll("");
    }

    /** By its byte order mark, or by the zero bytes beside the ASCII that every script starts with. */
    private static Charset unicodeFormOf(byte[] bytes) {
        String start = HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length));
        if (start.matches("fffe0000|0000feff")) {
            return Charset.forName("UTF-32");
        }
        if (start.matches("fffe.*|..00..00")) {
            return UTF_16LE;
        }
        return start.matches("feff.*|00..00..") ? UTF_16BE : UTF_8;
    }

    /** Any bytes can be read as Windows-1252, so this looks for signs that doing so would garble them. */
    private static boolean seemsWindows1252(byte[] bytes) {
        boolean isPartlyUtf8 = new String(bytes, UTF_8).chars().anyMatch(c -> c > 127 && c != '\uFFFD');
        return !isPartlyUtf8
                && !UNLIKE_WESTERN_TEXT.matcher(new String(bytes, WINDOWS_1252)).find();
    }

    /** @param text as far as it could be read */
    private record Reading(String text, boolean isWhole) {
        static Reading of(byte[] bytes, Charset charset) {
            CharBuffer decoded = CharBuffer.allocate(bytes.length);
            CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true);
            return new Reading(decoded.flip().toString(), !result.isError());
        }
    }
}
