package rowan.narration;

import java.util.List;
import java.util.Locale;

/** English grammar helpers that messages and the parser share. */
public final class English {
    public static final List<String> NUMBERS = List.of(
            "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");

    private English() {}

    public static String number(int count) {
        return count < NUMBERS.size() ? NUMBERS.get(count) : String.format(Locale.ROOT, "%,d", count);
    }

    /** "a, b and c". */
    public static String series(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    public static String capitalised(String text) {
        if (text.isEmpty()) {
            return text;
        }
        int first = text.codePointAt(0);
        return Character.toString(Character.toTitleCase(first)) + text.substring(Character.charCount(first));
    }
}
