package rowan.areas;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The names of a run of numbers or bits. */
final class FlagNames {
    private final Map<Integer, String> names = new HashMap<>();

    /** Comma-separated names count up from 0, or from a number such as {@code 12=mana}. A dash skips a number. */
    FlagNames(String list) {
        int number = 0;
        for (String entry : list.split(",", -1)) {
            int equals = entry.indexOf('=');
            if (equals >= 0) {
                number = Integer.parseInt(entry.substring(0, equals).strip());
            }
            names.put(number++, entry.substring(equals + 1).strip());
        }
    }

    String of(int number, String otherwise) {
        return names.getOrDefault(number, otherwise);
    }

    boolean has(int number) {
        return names.containsKey(number);
    }

    /** Each word starts 32 bits after the last. A bit that has no name is called by its number, to be reported. */
    Set<String> ofBits(long... words) {
        Set<String> set = new TreeSet<>();
        for (int word = 0; word < words.length; word++) {
            for (int bit = 0; bit < (words[word] < 0 ? Integer.SIZE : Long.SIZE); bit++) {
                int number = word * Integer.SIZE + bit;
                if (Numbers.bit(words[word], bit)) {
                    set.add(of(number, "bit-" + number));
                }
            }
        }
        set.remove("-");
        return Collections.unmodifiableSet(set);
    }
}
