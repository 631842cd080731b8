package rowan.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.stream.Stream;

/** Searches text without making strings of it. */
final class Bytes {
    private Bytes() {}

    static byte[] of(String text) {
        return text.getBytes(UTF_8);
    }

    static byte[][] all(String... texts) {
        return Stream.of(texts).map(Bytes::of).toArray(byte[][]::new);
    }

    static String text(byte[] bytes, int length) {
        return new String(bytes, 0, length, UTF_8);
    }

    static boolean begins(byte[] bytes, int length, byte[] start) {
        return hasAt(bytes, 0, length, start);
    }

    static boolean beginsAny(byte[] bytes, int length, byte[][] starts) {
        for (byte[] start : starts) {
            if (begins(bytes, length, start)) {
                return true;
            }
        }
        return false;
    }

    static boolean hasAt(byte[] bytes, int at, int to, byte[] part) {
        return at + part.length <= to
                && bytes[at] == part[0]
                && Arrays.equals(bytes, at, at + part.length, part, 0, part.length);
    }

    /** Where the byte next occurs; or {@code to}. */
    static int find(byte[] bytes, int from, int to, byte wanted) {
        for (int at = from; at < to; at++) {
            if (bytes[at] == wanted) {
                return at;
            }
        }
        return to;
    }

    /** The place after the next occurrence of the part; or {@code to}. */
    static int after(byte[] bytes, int from, int to, byte[] part) {
        for (int at = from; at + part.length <= to; at++) {
            if (hasAt(bytes, at, to, part)) {
                return at + part.length;
            }
        }
        return to;
    }
}
