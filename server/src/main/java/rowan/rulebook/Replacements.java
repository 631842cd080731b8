package rowan.rulebook;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rowan.rules.GameSystem;
import rowan.rules.RuleSet;
import rowan.rules.Verb;

/**
 * Puts each replacement in the place of the verb or system that it replaces. A verb that is disabled, or replaced under
 * another name, only loses its patterns and its help: creatures and other rules can still issue its action.
 */
final class Replacements {
    private final Map<String, Verb> verbs = new HashMap<>();
    private final Set<Verb> movedVerbs = new HashSet<>();
    private final Map<String, GameSystem> systems = new HashMap<>();
    private final Set<String> disabledVerbs;
    private final Function<String, Stream<Verb>> verbsBeside;

    private Replacements(List<RuleSet> sets, Set<String> disabledVerbs, Function<String, Stream<Verb>> verbsBeside) {
        this.disabledVerbs = disabledVerbs;
        this.verbsBeside = verbsBeside;
        List<Verb> all = sets.stream().flatMap(set -> set.verbs().stream()).toList();
        Map<String, Verb> first = all.stream().collect(Collectors.toMap(Verb::name, verb -> verb, (one, two) -> one));
        for (Verb verb : all) {
            // When an upgrade brings a verb with the name of one in the operator's modules, the operator's wins.
            String replaced = verb.equals(first.get(verb.name())) ? verb.replaces() : verb.name();
            Verb original = first.get(replaced);
            if (original != null && !original.equals(verb) && verbs.putIfAbsent(replaced, verb) == null) {
                movedVerbs.add(verb);
            }
        }
        sets.stream()
                .flatMap(set -> set.systems().stream())
                .filter(system -> !system.replaces().isEmpty())
                .forEach(system -> systems.putIfAbsent(system.replaces(), system));
    }

    /** @param verbsBeside gives the verbs of the module that has the named system */
    static List<RuleSet> apply(
            List<RuleSet> sets, Set<String> disabledVerbs, Function<String, Stream<Verb>> verbsBeside) {
        Replacements all = new Replacements(sets, disabledVerbs, verbsBeside);
        return sets.stream()
                .map(set -> set.withVerbs(set.verbs().stream()
                                .filter(verb -> !all.movedVerbs.contains(verb))
                                .flatMap(all::inPlaceOf)
                                .toList())
                        .withSystems(set.systems().stream()
                                .filter(system -> system.replaces().isEmpty())
                                .map(all::inPlaceOf)
                                .toList()))
                .toList();
    }

    private Stream<Verb> inPlaceOf(Verb verb) {
        Verb replacement = verbs.get(verb.name());
        if (replacement == null || replacement.equals(verb)) {
            return Stream.of(disabledVerbs.contains(verb.name()) ? verb.untypable() : verb);
        }
        return replacement.name().equals(verb.name())
                ? inPlaceOf(replacement)
                : Stream.concat(inPlaceOf(replacement), Stream.of(verb.untypable()));
    }

    private GameSystem inPlaceOf(GameSystem system) {
        GameSystem replacement = systems.get(system.name());
        return withoutReplacedVerbs(system, replacement == null ? system : replacement.inPlaceOf(system));
    }

    /** A verb that is replaced under its own name keeps its guards, and loses its module's systems. */
    private GameSystem withoutReplacedVerbs(GameSystem original, GameSystem system) {
        if ((system.phase() != GameSystem.Phase.VERB && system.phase() != GameSystem.Phase.VIEW)
                || system.reads().stream().noneMatch(verbs::containsKey)) {
            return system;
        }
        Set<String> reads = new HashSet<>(system.reads());
        verbsBeside.apply(original.name()).forEach(verb -> {
            Verb replacement = verbs.get(verb.name());
            if (replacement != null && replacement.name().equals(verb.name()) && !replacement.equals(verb)) {
                reads.remove(verb.name());
            }
        });
        return system.reading(reads, system.cues());
    }
}
