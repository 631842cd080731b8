package rowan.protocol.text;

import org.jline.utils.WCWidth;

/** Measures text in terminal cells. A cluster is a character with its accents, or an emoji with its modifiers. */
public final class Cells {
    private static final int JOINER = 0x200D;
    private static final int EMOJI_FORM = 0xFE0F;

    private Cells() {}

    /** The width of one line that is free of control characters. */
    public static int width(String line) {
        int cells = 0;
        int start = 0;
        while (start < line.length()) {
            int end = clusterEnd(line, start);
            cells += clusterWidth(line, start, end);
            start = end;
        }
        return cells;
    }

    /** JLine's own clusters are not used: before Java 21 they join any two letters around a zero-width joiner. */
    static int clusterEnd(String text, int start) {
        int end = start + 1;
        if (end == text.length() || text.charAt(end) < 0x80) {
            return end;
        }
        int first = text.codePointAt(start);
        int previous = first;
        end = start + Character.charCount(first);
        while (end < text.length()) {
            int next = text.codePointAt(end);
            boolean joins = WCWidth.wcwidth(next) == 0
                    || (isPicture(first) && previous == JOINER && isPicture(next))
                    || (end == start + 2 && isFlagHalf(first) && isFlagHalf(next));
            if (!joins) {
                break;
            }
            previous = next;
            end += Character.charCount(next);
        }
        return end;
    }

    static int clusterWidth(String text, int start, int end) {
        if (end == start + 1 && text.charAt(start) < 0x80) {
            return 1;
        }
        int first = text.codePointAt(start);
        int cells = WCWidth.wcwidth(first);
        int second = start + Character.charCount(first);
        if (cells > 0 && second < end && text.charAt(second) == EMOJI_FORM) {
            return 2;
        }
        // A control character has the width -1.
        return cells < 0 ? 1 : cells;
    }

    private static boolean isPicture(int codePoint) {
        return (codePoint >= 0x2190 && codePoint <= 0x2BFF) || (codePoint >= 0x1F000 && codePoint <= 0x1FAFF);
    }

    private static boolean isFlagHalf(int codePoint) {
        return codePoint >= 0x1F1E6 && codePoint <= 0x1F1FF;
    }
}
