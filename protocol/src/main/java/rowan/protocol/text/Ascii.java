package rowan.protocol.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Transliterates text for a client without UTF-8. Accents are dropped, symbols get a lookalike, and anything else
 * becomes one {@code ?} per cell.
 */
public final class Ascii {
    /** Each entry is some characters, an equals sign, and what they become. */
    private static final Map<Integer, String> SPELLINGS = spellings("""
            ‘’‚‛′´ʼ=' “”„‟″«»=" ‐‑‒–−─━┄┈╌=- —―=-- ═== •·∙★☆×=* ⁄÷╱=/ ╲=\\ │┃║¦=| °=o ≈=~ ¡=! ‹←◀=< ›→▶=> ↑▲=^ ↓▼=v
            ß=ss æ=ae Æ=AE œ=oe Œ=OE ø=o Ø=O đð=d ĐÐ=D þ=th Þ=Th ł=l Ł=L ı=i ©=(c) ®=(R) £=GBP €=EUR ±=+/- ≤=<= ≥=>=
            """);

    private Ascii() {}

    public static StyledText of(StyledText text) {
        return new StyledText(text.spans().stream()
                .map(span -> span.withText(of(span.text())))
                .toList());
    }

    public static String of(String text) {
        if (isAscii(text)) {
            return text;
        }
        StringBuilder ascii = new StringBuilder(text.length());
        int start = 0;
        while (start < text.length()) {
            int end = Cells.clusterEnd(text, start);
            int first = text.codePointAt(start);
            String spelt = spelling(first);
            ascii.append(spelt.isEmpty() ? "?".repeat(Cells.clusterWidth(text, start, end)) : spelt);
            start = end;
        }
        return ascii.toString();
    }

    /** Empty if there is none. */
    private static String spelling(int c) {
        if (c < 0x80) {
            return Character.toString(c);
        }
        String listed = SPELLINGS.get(c);
        if (listed != null) {
            return listed;
        }
        Character.UnicodeBlock block = Character.UnicodeBlock.of(c);
        if (Character.UnicodeBlock.BOX_DRAWING.equals(block)) {
            return "+";
        }
        if (Character.UnicodeBlock.BLOCK_ELEMENTS.equals(block)) {
            return c == '░' ? "." : "#";
        }
        StringBuilder parts = new StringBuilder();
        Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKD)
                .codePoints()
                .filter(part -> Character.getType(part) != Character.NON_SPACING_MARK)
                .forEach(part -> parts.append(SPELLINGS.getOrDefault(part, Character.toString(part))));
        return isAscii(parts.toString()) ? parts.toString() : "";
    }

    private static boolean isAscii(String text) {
        return text.chars().allMatch(c -> c < 0x80);
    }

    private static Map<Integer, String> spellings(String table) {
        Map<Integer, String> spellings = new HashMap<>();
        table.lines().flatMap(line -> Arrays.stream(line.split(" "))).forEach(entry -> {
            String[] sides = entry.split("=", 2);
            sides[0].codePoints().forEach(c -> spellings.put(c, sides[1]));
        });
        return Map.copyOf(spellings);
    }
}
