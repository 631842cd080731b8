package rowan.protocol.text;

/** Removes the characters with which text could command a terminal or reorder what is around it. */
public final class Controls {
    private Controls() {}

    /** Keeps {@code \n}, turns tabs and Unicode's line separators into spaces, and drops every other control. */
    public static String clean(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < ' ' || c > '~') && c != '\n') {
                return cleanFrom(text, i);
            }
        }
        return text;
    }

    public static StyledText clean(StyledText text) {
        for (Span span : text.spans()) {
            if (!clean(span.text()).equals(span.text())) {
                return new StyledText(text.spans().stream()
                        .map(each -> new Span(each.style(), clean(each.text())))
                        .toList());
            }
        }
        return text;
    }

    private static String cleanFrom(String text, int start) {
        StringBuilder cleaned = new StringBuilder(text.length()).append(text, 0, start);
        int i = start;
        while (i < text.length()) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c == '\t' || c == 0x2028 || c == 0x2029) {
                cleaned.append(' ');
            } else if (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE) {
                cleaned.append('\uFFFD');
            } else if (c == '\n' || !(Character.isISOControl(c) || isBidiControl(c))) {
                cleaned.appendCodePoint(c);
            }
        }
        return cleaned.toString();
    }

    private static boolean isBidiControl(int c) {
        return c == 0x61C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }
}
