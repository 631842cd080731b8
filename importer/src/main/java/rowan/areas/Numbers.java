package rowan.areas;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers, flags and dice as the files write them. Each method gives null for a word that is not one. */
final class Numbers {
    private static final Pattern SUM = Pattern.compile("[-+]?\\d{1,15}(?:\\|[-+]?\\d{1,15}){0,64}");
    private static final Pattern DICE = Pattern.compile("(-?\\d{1,9})[dD](-?\\d{1,9})(?:\\+?([-+]\\d{1,9}))?");
    private static final Pattern LETTERS = Pattern.compile("[A-Za-z]+0?");

    private Numbers() {}

    /** Parts joined by {@code |} are added. */
    static @Nullable Long sum(String word) {
        if (!SUM.matcher(word).matches()) {
            return null;
        }
        long total = 0;
        for (String part : word.split("\\|", -1)) {
            total += Long.parseLong(part);
        }
        return total;
    }

    static @Nullable Integer integer(String word) {
        Long sum = sum(word);
        return sum == null ? null : clamp(sum);
    }

    static int clamp(long number) {
        return (int) Math.max(-Integer.MAX_VALUE, Math.min(Integer.MAX_VALUE, number));
    }

    /** The letter of bit 0 is {@code a} in Circle and {@code A} in ROM; the other case goes on from bit 26. */
    static @Nullable Long flags(String word, char first) {
        long total = 0;
        for (String part : word.split("\\|", -1)) {
            Long bits = LETTERS.matcher(part).matches() ? Long.valueOf(letters(part, first)) : sum(part);
            if (bits == null) {
                return null;
            }
            total += bits;
        }
        return total;
    }

    private static long letters(String word, char first) {
        long bits = 0;
        for (char letter : word.replace("0", "").toCharArray()) {
            int offset = Character.isUpperCase(letter) == Character.isUpperCase(first) ? 0 : 26;
            bits |= 1L << (Character.toLowerCase(letter) - 'a' + offset);
        }
        return bits;
    }

    static @Nullable Dice dice(String word) {
        Matcher parts = DICE.matcher(word);
        if (!parts.matches()) {
            return null;
        }
        int bonus = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
        return new Dice(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), bonus);
    }

    /** A vnum, unless it is one of the ways to write "none". */
    static @Nullable Integer cited(int vnum) {
        return vnum <= 0 || vnum == 65535 ? null : vnum;
    }

    static boolean bit(long bits, int index) {
        return (bits >> index & 1) == 1;
    }
}
