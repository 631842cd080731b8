package rowan.content;

import java.util.List;
import java.util.Optional;
import rowan.rulebook.ContentVerbs;
import rowan.rules.Manifest;
import rowan.rules.Verb;
import tools.jackson.databind.node.ObjectNode;

/** Gives a verb in the operator's manifest the defaults of {@code world.verb}. They are stored, since SQL reads them. */
final class VerbDefaults {
    private VerbDefaults() {}

    /** False if it has no patterns, and replaces a verb that is not built in, whose patterns are not known here. */
    static boolean fill(ObjectNode entry, Verb verb, Manifest manifest) {
        boolean isAnswered = !verb.shortFor().isEmpty()
                || builtIn(verb.name()).isPresent()
                || manifest.systems().stream().anyMatch(system -> system.reads().contains(verb.name()));
        if (!isAnswered && !entry.has("otherwise")) {
            entry.put("otherwise", "Nothing happens.");
        }
        List<String> patterns = verb.patterns();
        if (!entry.has("patterns")) {
            String words = verb.name().replace('_', ' ');
            patterns = verb.replaces().isEmpty()
                    ? List.of(words, words + " {object}")
                    : builtIn(verb.replaces()).map(Verb::patterns).orElse(List.of());
            if (patterns.isEmpty()) {
                return false;
            }
            patterns.forEach(entry.putArray("patterns")::add);
        }
        boolean isUnlisted =
                builtIn(verb.name()).filter(old -> old.help().isEmpty()).isPresent();
        if (!entry.has("help") && !patterns.isEmpty() && !isUnlisted) {
            entry.put("help", ContentVerbs.help(patterns, "", true));
        }
        return true;
    }

    private static Optional<Verb> builtIn(String name) {
        return BuiltInModules.load().all().stream()
                .flatMap(module -> module.manifest().verbs().stream())
                .filter(verb -> verb.name().equals(name))
                .findFirst();
    }
}
