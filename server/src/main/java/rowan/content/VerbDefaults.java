package rowan.content;

import java.util.Optional;
import rowan.rules.Manifest;
import rowan.rules.Verb;
import tools.jackson.databind.node.ArrayNode;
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
        if (entry.has("patterns")) {
            return true;
        }
        ArrayNode patterns = entry.putArray("patterns");
        if (verb.replaces().isEmpty()) {
            String words = verb.name().replace('_', ' ');
            patterns.add(words).add(words + " {object}");
            return true;
        }
        Optional<Verb> replaced = builtIn(verb.replaces());
        replaced.ifPresent(old -> old.patterns().forEach(patterns::add));
        return replaced.isPresent();
    }

    private static Optional<Verb> builtIn(String name) {
        return BuiltInModules.load().all().stream()
                .flatMap(module -> module.manifest().verbs().stream())
                .filter(verb -> verb.name().equals(name))
                .findFirst();
    }
}
