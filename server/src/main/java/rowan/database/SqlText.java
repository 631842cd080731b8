package rowan.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CoderResult;
import java.nio.file.Files;
import java.nio.file.Path;
import rowan.Problem;

/** Reads a script as UTF-8, so that it means the same whichever editor saved it. */
public final class SqlText {
    private static final int MAX_MEBIBYTES = 64;
    public static final int MAX_BYTES = MAX_MEBIBYTES << 20;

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
        CharBuffer decoded = CharBuffer.allocate(bytes.length);
        CoderResult result = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true);
        String text = decoded.flip().toString().replace("\r\n", "\n").replace('\r', '\n');
        int nul = text.indexOf('\0');
        if (nul >= 0 || result.isError()) {
            long line = firstLine
                    + text.chars()
                            .limit(nul >= 0 ? nul : text.length())
                            .filter(c -> c == '\n')
                            .count();
            String cause = nul >= 0 ? "it holds a NUL byte, as UTF-16 does" : "it is not UTF-8";
            throw new Problem(name + ":" + line + ": this text cannot be read: " + cause + ". Save it as UTF-8.");
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
