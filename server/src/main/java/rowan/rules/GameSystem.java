package rowan.rules;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One SQL statement that applies a rule to everyone. It reads the relations {@code batch} and {@code tick}, and returns
 * event rows.
 *
 * @param reads the kinds of action or event in its batch
 * @param cues more kinds, each read only when its text has one of these folded words
 * @param readsFrom a query for more kinds, each with a cue or with '', run whenever content changes; or empty
 * @param onlyIf a query without a row from which this world has no use for the system; or empty
 * @param everyMs how often a timer runs, in game time
 * @param canRest whether a timer only polls due times, so that once a second will do while nobody plays
 * @param dispensable whether actions go on without this guard while it is switched off
 * @param isContent whether a migration has added it
 */
public record GameSystem(
        String name,
        Phase phase,
        Set<String> reads,
        Map<String, Set<String>> cues,
        String readsFrom,
        String onlyIf,
        @Nullable Sieve sieve,
        long everyMs,
        boolean canRest,
        boolean dispensable,
        boolean isContent,
        String sql) {
    /** In the order in which they run. Reactions run after the verbs and again after the timers. */
    public enum Phase {
        /** May refuse an action before its verb sees it. */
        GUARD,
        VERB,
        REACTION,
        TIMER,
        /** Only reads, and so shows the world as the tick leaves it. */
        VIEW,
        /** Runs once names have been read, so that a destroyed thing can still be spoken of. */
        CLEANUP
    }

    public static GameSystem ofContent(String name, Phase phase, List<String> reads, long everyMs, String sql) {
        return new GameSystem(name, phase, Set.copyOf(reads), Map.of(), "", "", null, everyMs, false, true, true, sql);
    }

    /** Ends the SQL of a system of content's, by which its statement is known among the prepared ones. */
    public static String label(String name) {
        return "\n/* system " + name + " */";
    }

    public GameSystem withSource(String qualifiedName, String statement) {
        return new GameSystem(
                qualifiedName,
                phase,
                reads,
                cues,
                readsFrom,
                onlyIf,
                sieve,
                everyMs,
                canRest,
                dispensable,
                isContent,
                statement);
    }

    /** Takes the cues of each kind, among which the empty one stands for any text. */
    public GameSystem alsoReading(Map<String, Set<String>> kinds) {
        Set<String> always = new HashSet<>(reads);
        Map<String, Set<String>> cued = new HashMap<>();
        kinds.forEach((kind, words) -> {
            if (words.contains("")) {
                always.add(kind);
            } else {
                cued.put(kind, Set.copyOf(words));
            }
        });
        return new GameSystem(
                name,
                phase,
                Set.copyOf(always),
                Map.copyOf(cued),
                readsFrom,
                onlyIf,
                sieve,
                everyMs,
                canRest,
                dispensable,
                isContent,
                sql);
    }
}
