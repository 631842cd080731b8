package rowan.narration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rowan.rules.RuleSet;

/** What a game calls its money. The database allows only letters, spaces and hyphens, so neither name is markup. */
public record Currency(String one, String many) {
    public static final Currency COINS = new Currency("coin", "coins");

    private static final Pattern SUM = Pattern.compile("\\{[Cc]oins (\\w+)}");
    private static final Pattern TAKES_AN = Pattern.compile("(?i)[aio]|e(?!u)|u(?!ni|s[eu])|hon|hour");

    /** From the messages {@code currency.one} and {@code currency.many}. A later set's wording wins. */
    public static Currency of(List<RuleSet> sets) {
        return new Currency(word(sets, "currency.one", COINS.one), word(sets, "currency.many", COINS.many));
    }

    /** Writes the names into a template or a help page. */
    public String fillIn(String template) {
        if (!template.contains("oin")) {
            return template;
        }
        return SUM.matcher(template)
                .replaceAll("{$1} {$1:<coin>|<coins>}")
                .replace("<a coin>", (TAKES_AN.matcher(one).lookingAt() ? "an " : "a ") + one)
                .replace("<coin>", one)
                .replace("<coins>", many)
                .replace("<Coins>", English.capitalised(many));
    }

    /** A verb's pattern with the names for {@code coins|coin}. A name of several words gets a pattern of its own. */
    public List<String> patternsFor(String pattern) {
        List<String> parts = List.of(pattern.split(" ", -1));
        for (int at = 0; at < parts.size() && !equals(COINS); at++) {
            List<String> words = Arrays.asList(parts.get(at).split("\\|"));
            if (words.contains(COINS.many)) {
                Set<String> firstWords = new LinkedHashSet<>();
                Set<String> choices = new LinkedHashSet<>();
                for (String word : words) {
                    String name = word.equals(COINS.many) ? many : word.equals(COINS.one) ? one : word;
                    List<String> ofName = List.of(name.split("[ -]"));
                    firstWords.add(ofName.get(0));
                    if (ofName.size() > 1) {
                        choices.add(String.join(" ", ofName));
                    }
                }
                int index = at;
                return Stream.concat(choices.stream(), Stream.of(String.join("|", firstWords)))
                        .map(choice -> with(parts, index, choice))
                        .toList();
            }
        }
        return List.of(pattern);
    }

    private static String with(List<String> parts, int index, String part) {
        List<String> changed = new ArrayList<>(parts);
        changed.set(index, part);
        return String.join(" ", changed);
    }

    private static String word(List<RuleSet> sets, String key, String usual) {
        String word = usual;
        for (RuleSet set : sets) {
            RuleSet.Message message = set.messages().get(key);
            word = message == null || message.actor().isBlank()
                    ? word
                    : message.actor().strip();
        }
        return word;
    }
}
