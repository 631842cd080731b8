package rowan.play;

import java.util.List;
import java.util.stream.Stream;
import rowan.protocol.Output;
import rowan.rulebook.Rulebook;
import rowan.rules.ContentPattern;
import tools.jackson.databind.json.JsonMapper;

/** The words that start a command, for a client to complete. */
final class Completions {
    private Completions() {}

    static Output.Data of(Rulebook rules, boolean isStaff) {
        HelpPages helpPages = HelpPages.of(rules);
        Stream<String> patterns = rules.sets().stream()
                .flatMap(set -> set.verbs().stream())
                .filter(verb -> isStaff || !helpPages.isForStaff(verb))
                .flatMap(verb -> verb.patterns().stream());
        Stream<String> fromContent = rules.sets().stream()
                .flatMap(set -> set.contentPatterns().stream())
                .map(ContentPattern::pattern);
        List<String> words = Stream.concat(patterns, fromContent)
                .flatMap(pattern -> Stream.of(pattern.split(" ", 2)[0].split("\\|")))
                .filter(word -> word.length() > 1 && Character.isLetter(word.charAt(0)))
                .distinct()
                .toList();
        return new Output.Data("Rowan.Verbs", JsonMapper.shared().writeValueAsString(words));
    }
}
