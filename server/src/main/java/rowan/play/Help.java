package rowan.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import rowan.narration.Template;
import rowan.parser.Words;
import rowan.protocol.text.StyledText;
import rowan.rulebook.Rulebook;
import rowan.rules.Feature;
import rowan.rules.Verb;

/** Finds help pages. Each verb's is kept beside it, in its feature. */
record Help(Rulebook rules) {
    StyledText on(String typed) {
        if (typed.isEmpty()) {
            return contents();
        }
        Map<String, String> topics = topics();
        String word = typed.split(" ", 2)[0];
        Optional<String> page = Optional.ofNullable(topics.get(typed))
                .or(() -> rules.grammar().complete(word).map(this::verbPages))
                .or(() -> topics.keySet().stream()
                        .filter(topic -> topic.startsWith(typed))
                        .findFirst()
                        .map(topics::get));
        if (page.isPresent()) {
            return Template.styled(page.get());
        }
        String suggestion = rules.grammar()
                .suggest(word)
                .or(() -> Words.nearest(word, topics.keySet()))
                .orElse("");
        return rules.wording().say("no_help", Map.of("topic", typed, "suggestion", suggestion));
    }

    private StyledText contents() {
        List<String> rows = new ArrayList<>();
        for (Feature feature : rules.features()) {
            List<String> words = feature.verbs().stream()
                    .filter(verb -> !verb.help().isEmpty())
                    .map(verb -> verb.help().replaceFirst("(?s)`(\\w+).*", "$1"))
                    .distinct()
                    .toList();
            if (!words.isEmpty()) {
                rows.add(String.format("  %-13s %s", feature.title(), String.join(", ", words)));
            }
        }
        return rules.wording().say("help_contents", Map.of("rows", rows, "topics", List.copyOf(topics().keySet())));
    }

    private String verbPages(String word) {
        return rules.grammar().verbs(word).stream()
                .map(Verb::help)
                .filter(help -> !help.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private Map<String, String> topics() {
        Map<String, String> topics = new TreeMap<>();
        rules.features().forEach(feature -> topics.putAll(feature.topics()));
        return topics;
    }
}
