package rowan.tick;

import java.util.function.Predicate;
import java.util.stream.Stream;
import rowan.rulebook.Rulebook;
import rowan.rules.GameSystem;
import rowan.rules.GameSystem.Phase;

/** Decides which actions are out of order while a system is switched off. */
final class Necessity {
    private Necessity() {}

    /** Play goes on without triggers and content's systems, save for the verbs that nothing else would answer. */
    static boolean isNeeded(Rulebook rules, GameSystem system, String kind) {
        return switch (system.phase()) {
            case GUARD -> !system.dispensable() || (!system.isContent() && isUnanswered(rules, kind, other -> true));
            case VERB, VIEW -> !system.isContent() || isUnanswered(rules, kind, other -> !other.isContent());
            case REACTION, TIMER, CLEANUP -> false;
        };
    }

    private static boolean isUnanswered(Rulebook rules, String kind, Predicate<GameSystem> counts) {
        return rules.verb(kind) != null
                && Stream.concat(rules.systems(Phase.VERB).stream(), rules.systems(Phase.VIEW).stream())
                        .filter(counts)
                        .noneMatch(system -> system.reads().contains(kind));
    }
}
