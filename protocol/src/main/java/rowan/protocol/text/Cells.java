package rowan.protocol.text;

import java.util.Arrays;

/** Measures text in terminal cells. A cluster is a character with its accents, or an emoji with its modifiers. */
public final class Cells {
    private static final int JOINER = 0x200D;
    private static final int EMOJI_FORM = 0xFE0F;

    /** First and last code point of each range whose East Asian Width in Unicode 14 is Wide or Fullwidth. */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x231A, 0x231B, 0x2329, 0x232A, 0x23E9, 0x23EC, 0x23F0, 0x23F0, 0x23F3, 0x23F3, 0x25FD, 0x25FE,
        0x2614, 0x2615, 0x2648, 0x2653, 0x267F, 0x267F, 0x2693, 0x2693, 0x26A1, 0x26A1, 0x26AA, 0x26AB, 0x26BD, 0x26BE,
        0x26C4, 0x26C5, 0x26CE, 0x26CE, 0x26D4, 0x26D4, 0x26EA, 0x26EA, 0x26F2, 0x26F3, 0x26F5, 0x26F5, 0x26FA, 0x26FA,
        0x26FD, 0x26FD, 0x2705, 0x2705, 0x270A, 0x270B, 0x2728, 0x2728, 0x274C, 0x274C, 0x274E, 0x274E, 0x2753, 0x2755,
        0x2757, 0x2757, 0x2795, 0x2797, 0x27B0, 0x27B0, 0x27BF, 0x27BF, 0x2B1B, 0x2B1C, 0x2B50, 0x2B50, 0x2B55, 0x2B55,
        0x2E80, 0x303E, 0x3041, 0x3247, 0x3250, 0x4DBF, 0x4E00, 0xA4C6, 0xA960, 0xA97C, 0xAC00, 0xD7A3, 0xF900, 0xFAD9,
        0xFE10, 0xFE6B, 0xFF01, 0xFF60, 0xFFE0, 0xFFE6, 0x16FE0, 0x1B2FB, 0x1F004, 0x1F004, 0x1F0CF, 0x1F0CF, 0x1F18E,
        0x1F18E, 0x1F191, 0x1F19A, 0x1F200, 0x1F320, 0x1F32D, 0x1F335, 0x1F337, 0x1F37C, 0x1F37E, 0x1F393, 0x1F3A0,
        0x1F3CA, 0x1F3CF, 0x1F3D3, 0x1F3E0, 0x1F3F0, 0x1F3F4, 0x1F3F4, 0x1F3F8, 0x1F43E, 0x1F440, 0x1F440, 0x1F442,
        0x1F4FC, 0x1F4FF, 0x1F53D, 0x1F54B, 0x1F54E, 0x1F550, 0x1F567, 0x1F57A, 0x1F57A, 0x1F595, 0x1F596, 0x1F5A4,
        0x1F5A4, 0x1F5FB, 0x1F64F, 0x1F680, 0x1F6C5, 0x1F6CC, 0x1F6CC, 0x1F6D0, 0x1F6D2, 0x1F6D5, 0x1F6DF, 0x1F6EB,
        0x1F6EC, 0x1F6F4, 0x1F6FC, 0x1F7E0, 0x1F7F0, 0x1F90C, 0x1F93A, 0x1F93C, 0x1F945, 0x1F947, 0x1F9FF, 0x1FA70,
        0x1FAFF, 0x20000, 0x3FFFD
    };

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
            boolean joins = isZeroWidth(next)
                    || (isPicture(first) && (isSkinTone(next) || (previous == JOINER && isPicture(next))))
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
        if (isZeroWidth(first)) {
            return 0;
        }
        int second = start + Character.charCount(first);
        boolean emoji = second < end && (text.charAt(second) == EMOJI_FORM || isFlagHalf(first));
        return emoji || isWide(first) ? 2 : 1;
    }

    private static boolean isWide(int codePoint) {
        int found = Arrays.binarySearch(WIDE, codePoint);
        boolean insideRange = (-found - 1) % 2 == 1;
        return found >= 0 || insideRange;
    }

    private static boolean isZeroWidth(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK -> true;
            // Terminals draw the soft hyphen.
            case Character.FORMAT -> codePoint != 0xAD;
            // Hangul vowels and finals join the syllable before them.
            default -> codePoint >= 0x1160 && codePoint <= 0x11FF;
        };
    }

    private static boolean isPicture(int codePoint) {
        return (codePoint >= 0x2190 && codePoint <= 0x2BFF) || (codePoint >= 0x1F000 && codePoint <= 0x1FAFF);
    }

    private static boolean isSkinTone(int codePoint) {
        return codePoint >= 0x1F3FB && codePoint <= 0x1F3FF;
    }

    private static boolean isFlagHalf(int codePoint) {
        return codePoint >= 0x1F1E6 && codePoint <= 0x1F1FF;
    }
}
