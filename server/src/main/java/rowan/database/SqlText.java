package rowan.database;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;
import rowan.protocol.text.TextDecoder;

/** Reads a script so that it means the same whichever editor saved it. */
public final class SqlText {
    private static final int MAX_MEBIBYTES = 64;
    public static final int MAX_BYTES = MAX_MEBIBYTES << 20;

    private static final Logger LOG = LoggerFactory.getLogger(SqlText.class);
    /** Byte order marks, also where files were joined, and the Ctrl-Z with which DOS ends a file. */
    private static final Pattern MARKS = Pattern.compile("(?m)^\\uFEFF+|\\x1A\\s*\\z");
    /** What other code pages look like: a whole word of accents, or a sign or accented capital inside a word. */
    private static final Pattern UNLIKE_WESTERN_TEXT =
            Pattern.compile("[À-ÿ]{4}|[a-z][À-ÞŽŠŒŸ]|[a-z][ƒ†‡ˆ‰‹›˜¡-¬¯±³µ¶¸¹¼-¿][a-z]");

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
        try {
            TextDecoder.Decoded decoded = TextDecoder.decode(bytes);
            if (decoded.charset().equals(TextDecoder.WINDOWS_1252)) {
                refuseOtherCodePage(decoded.text(), name, firstLine);
                LOG.info("{} is not UTF-8, so it is read as Windows-1252", name);
            }
            String text = decoded.text().replace("\r\n", "\n").replace('\r', '\n');
            boolean hasMarks = text.indexOf('\uFEFF') >= 0 || text.indexOf(0x1A) >= 0;
            return hasMarks ? MARKS.matcher(text).replaceAll("") : text;
        } catch (TextDecoder.UnreadableException e) {
            throw new Problem(name + ":" + (firstLine + e.line() - 1) + ": " + e.getMessage(), e);
        }
    }

    /** The library answers Windows-1252 for code pages that it does not know, such as Windows-1250. */
    private static void refuseOtherCodePage(String text, String name, int firstLine) {
        Matcher garbled = UNLIKE_WESTERN_TEXT.matcher(text);
        if (garbled.find()) {
            long line = firstLine + text.substring(0, garbled.end()).lines().count() - 1;
            throw new Problem(name + ":" + line
                    + ": this text cannot be read: it is not UTF-8 throughout, nor Windows-1252. Save it as UTF-8.");
        }
    }
}
