package rowan.parser;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rowan.rules.Verb;

/** Every pattern, by its first word. Words keep the order of their verbs, which settles who wins an abbreviation. */
public final class Grammar {
    private final Map<String, List<VerbPattern>> patterns = new LinkedHashMap<>();

    public Grammar(List<Verb> verbs) {
        for (Verb verb : verbs) {
            for (String source : verb.patterns()) {
                VerbPattern pattern = VerbPattern.parse(verb, source);
                pattern.firstWords()
                        .forEach(word -> patterns.computeIfAbsent(word, any -> new ArrayList<>())
                                .add(pattern));
            }
        }
    }

    public boolean isVerbWord(String word) {
        return patterns.containsKey(word);
    }

    /** The verb word that was typed in full, or else the first that begins so. */
    public Optional<String> complete(String typed) {
        if (isVerbWord(typed)) {
            return Optional.of(typed);
        }
        return patterns.keySet().stream()
                .filter(word -> word.startsWith(typed))
                .filter(word -> verbs(word).stream().noneMatch(Verb::spelledOut))
                .findFirst();
    }

    /** What a word that is no verb may have been meant for. */
    public Optional<String> suggest(String typed) {
        return patterns.keySet().stream()
                .filter(word -> word.startsWith(typed))
                .findFirst()
                .or(() -> Words.nearest(typed, patterns.keySet()));
    }

    public List<Verb> verbs(String word) {
        return patterns(word).stream().map(VerbPattern::verb).distinct().toList();
    }

    List<VerbPattern> patterns(String word) {
        return patterns.getOrDefault(word, List.of());
    }
}
