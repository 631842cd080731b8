package rowan.protocol.text;

/** Removes terminal control characters and bidirectional overrides. */
public final class Controls {
    private static final int NOTHING = -1;

    private Controls() {}

    /** Keeps {@code \n}, turns tabs and Unicode's line separators into spaces, and drops every other control. */
    public static String clean(String text) {
        int i = 0;
        while (i < text.length()) {
            int c = text.codePointAt(i);
            if (replacement(c) != c) {
                StringBuilder cleaned = new StringBuilder(text.length());
                text.codePoints()
                        .map(Controls::replacement)
                        .filter(kept -> kept != NOTHING)
                        .forEach(cleaned::appendCodePoint);
                return cleaned.toString();
            }
            i += Character.charCount(c);
        }
        return text;
    }

    public static StyledText clean(StyledText text) {
        for (Span span : text.spans()) {
            if (!clean(span.text()).equals(span.text())) {
                return new StyledText(text.spans().stream()
                        .map(each -> each.withText(clean(each.text())))
                        .toList());
            }
        }
        return text;
    }

    private static int replacement(int c) {
        if ((c >= ' ' && c <= '~') || c == '\n') {
            return c;
        }
        if (c == '\t' || c == 0x2028 || c == 0x2029) {
            return ' ';
        }
        if (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE) {
            return 0xFFFD;
        }
        return Character.isISOControl(c) || isBidiControl(c) ? NOTHING : c;
    }

    private static boolean isBidiControl(int c) {
        return c == 0x61C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }
}
