package rowan.play;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.WeakHashMap;
import rowan.parser.Words;

/** Finds help pages by the words in them. No word is too common to look for. */
final class HelpIndex {
    static final int MAX_WORDS = 5;

    private static final int SHORTEST_STEM = 4;
    private static final Map<HelpPages, HelpIndex> CACHE = Collections.synchronizedMap(new WeakHashMap<>());

    private final List<HelpPages.Page> pages;
    /** For each word, how often it is on the page of each number. */
    private final NavigableMap<String, Map<Integer, Integer>> uses = new TreeMap<>();

    private HelpIndex(HelpPages helpPages) {
        pages = helpPages.everyPage();
        for (int number = 0; number < pages.size(); number++) {
            HelpPages.Page page = pages.get(number);
            for (String word : Words.split(page.name() + " " + page.text().plain())) {
                uses.computeIfAbsent(word, any -> new HashMap<>()).merge(number, 1, Integer::sum);
            }
        }
    }

    static HelpIndex of(HelpPages helpPages) {
        return CACHE.computeIfAbsent(helpPages, HelpIndex::new);
    }

    /** The pages that have all of the first {@link #MAX_WORDS} words, those that use them most first. */
    List<HelpPages.Page> search(List<String> words, boolean allowsTypos) {
        List<Map<Integer, Integer>> found = words.stream()
                .limit(MAX_WORDS)
                .map(word -> usesOf(allowsTypos ? corrected(word) : word))
                .toList();
        return found.stream()
                .limit(1)
                .flatMap(first -> first.keySet().stream())
                .filter(number -> found.stream().allMatch(each -> each.containsKey(number)))
                .sorted(Comparator.comparingInt((Integer number) -> -found.stream()
                                .mapToInt(each -> each.getOrDefault(number, 0))
                                .sum())
                        .thenComparing(Comparator.naturalOrder()))
                .map(pages::get)
                .toList();
    }

    private String corrected(String word) {
        if (!usesOf(word).isEmpty()) {
            return word;
        }
        return Words.nearest(word, beginning(word.substring(0, 1)).keySet()).orElse(word);
    }

    private Map<Integer, Integer> usesOf(String word) {
        Collection<Map<Integer, Integer>> forms = word.length() < SHORTEST_STEM
                ? List.of(uses.getOrDefault(word, Map.of()))
                : beginning(word).values();
        Map<Integer, Integer> sum = new HashMap<>();
        forms.forEach(form -> form.forEach((number, count) -> sum.merge(number, count, Integer::sum)));
        return sum;
    }

    private Map<String, Map<Integer, Integer>> beginning(String start) {
        return uses.subMap(start, start + Character.MAX_VALUE);
    }
}
