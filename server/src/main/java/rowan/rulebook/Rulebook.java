package rowan.rulebook;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rowan.narration.Wording;
import rowan.parser.Grammar;
import rowan.protocol.command.Reading;
import rowan.rules.Event;
import rowan.rules.GameSystem;
import rowan.rules.RuleSet;
import rowan.rules.Slot;
import rowan.rules.Verb;

/** The grammar, wording and schedule: all that Java knows of the game. Immutable, and replaced when content changes. */
public final class Rulebook {
    private final List<RuleSet> features;
    private final Map<String, Verb> verbs = new LinkedHashMap<>();
    private final Map<GameSystem.Phase, List<GameSystem>> schedule = new EnumMap<>(GameSystem.Phase.class);
    private final Set<String> signals = new HashSet<>();
    private final Set<String> kindsRead = new HashSet<>();
    private final List<GameSystem> preferences;
    private final Map<String, Standing> standings;
    private final Grammar grammar;
    private final Wording wording;

    /**
     * What the database says of a system.
     *
     * @param revision goes up whenever it is redefined or switched on
     */
    public record Standing(long revision, boolean isOff) {
        private static final Standing UNTOUCHED = new Standing(0, false);
    }

    /** Earlier features win abbreviations, and their systems run first within a phase. */
    public Rulebook(List<RuleSet> features) {
        this(features, List.of(), Map.of());
    }

    Rulebook(List<RuleSet> features, List<GameSystem> preferences, Map<String, Standing> standings) {
        this.preferences = List.copyOf(preferences);
        this.standings = Map.copyOf(standings);
        this.features = List.copyOf(features);
        for (RuleSet feature : features) {
            for (Verb verb : feature.verbs()) {
                if (verbs.put(verb.name(), verb) != null) {
                    throw new IllegalArgumentException("two features define the verb " + verb.name());
                }
            }
            for (GameSystem system : feature.systems()) {
                schedule.computeIfAbsent(system.phase(), phase -> new ArrayList<>())
                        .add(system);
                kindsRead.addAll(system.reads());
            }
            signals.addAll(feature.signals());
        }
        grammar = new Grammar(
                List.copyOf(verbs.values()),
                features.stream()
                        .flatMap(feature -> feature.contentPatterns().stream())
                        .toList());
        wording = new Wording(features);
    }

    public List<RuleSet> features() {
        return features;
    }

    public @Nullable Verb verb(String name) {
        return verbs.get(name);
    }

    public Slot slot(Reading reading, Reading.Role role) {
        Verb verb = verbs.get(reading.verb());
        return verb == null ? Slot.PLAIN : verb.slot(role);
    }

    public List<GameSystem> systems(GameSystem.Phase phase) {
        return schedule.getOrDefault(phase, List.of());
    }

    /** The {@code prefer} queries of content's verbs, which are timed and switched off like systems. */
    public List<GameSystem> preferences() {
        return preferences;
    }

    /** Every statement that content has written. */
    public Set<GameSystem> contentSystems() {
        Set<GameSystem> systems = new HashSet<>(preferences);
        schedule.values().stream()
                .flatMap(List::stream)
                .filter(GameSystem::isContent)
                .forEach(systems::add);
        return systems;
    }

    public Standing standing(String system) {
        return standings.getOrDefault(system, Standing.UNTOUCHED);
    }

    /** Whether this is the name of an action or an event. */
    public boolean knows(String kind) {
        return verbs.containsKey(kind) || wording.has(kind) || kindsRead.contains(kind);
    }

    public boolean isSignal(Event event) {
        return signals.contains(event.kind());
    }

    public Grammar grammar() {
        return grammar;
    }

    public Wording wording() {
        return wording;
    }
}
