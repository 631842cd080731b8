package rowan.tick;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.parser.Words;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.GameSystem;
import rowan.rules.GameSystem.Phase;

/** Runs the systems of one tick in their order, feeding each the actions and events that it reads. */
final class Pipeline {
    /** How long a chain of reactions may be. What is left after that is cut off and logged. */
    static final int MAX_REACTION_DEPTH = 16;
    /** The most events that a tick's reactions may go on from. */
    static final int MAX_EVENTS = 50_000;
    /** How many rounds of issued actions a tick runs. Any that are left are dropped, like a turn that was lost. */
    static final int MAX_ISSUED_ROUNDS = 6;

    /** Stands for the row that a timer does not have. */
    private static final Event PULSE = new Event("", Map.of());

    private static final Logger LOG = LoggerFactory.getLogger(Pipeline.class);

    private final Rulebook rules;
    private final SystemRunner runner;
    private final Sifter sifter;
    private final Predicate<GameSystem> isOff;
    private final Moment moment;
    private final List<Event> actions = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private final Telling telling = new Telling(events);
    private final Set<Long> refused = new HashSet<>();
    private final Set<Long> refusedThisRound = new HashSet<>();
    private final Set<String> kinds = new HashSet<>();
    private final IssuedActions issued;
    private final Map<String, Integer> eventsSeen = new HashMap<>();
    private final List<GameSystem> ran = new ArrayList<>();

    Pipeline(Rulebook rules, SystemRunner runner, Sifter sifter, Predicate<GameSystem> isOff, Moment moment) {
        this.rules = rules;
        this.runner = runner;
        this.sifter = sifter;
        this.isOff = isOff;
        this.moment = moment;
        this.issued = new IssuedActions(rules);
    }

    void tell(List<Event> told) {
        for (Event event : told) {
            Long actor = event.actor();
            if (Boolean.TRUE.equals(event.values().get(Event.ISSUED))) {
                issued.add(event);
                continue;
            }
            events.add(event);
            kinds.add(event.kind());
            if (actor != null && rules.wording().isRefusal(event)) {
                refused.add(actor);
                refusedThisRound.add(actor);
            }
        }
    }

    void run(List<Event> asked, List<GameSystem> timers) throws TickFailure {
        act(asked);
        Chaff idle = sift(timers, timer -> List.of(PULSE));
        for (GameSystem timer : timers) {
            if (!isOff.test(timer) && !idle.has(timer, PULSE)) {
                run(timer, List.of());
            }
        }
        react();
        for (int round = 0; round < MAX_ISSUED_ROUNDS; round++) {
            List<Event> next = issued.takeRound();
            if (next.isEmpty()) {
                break;
            }
            act(next);
        }
        for (GameSystem view : rules.systems(Phase.VIEW)) {
            List<Event> causes = batchFor(view, events);
            List<Event> batch = batchFor(view, actions);
            batch.addAll(causes);
            int before = events.size();
            feed(view, batch);
            if (!causes.isEmpty()) {
                telling.answered(causes, events.subList(before, events.size()));
            }
        }
    }

    /** A panel that is switched off goes stale, and play goes on. */
    void show(Panels panels) throws TickFailure {
        List<Event> stirred = panels.stirredBy(actions, events);
        if (stirred.isEmpty()) {
            return;
        }
        stirred.forEach(row -> kinds.add(row.kind()));
        for (GameSystem view : rules.systems(Phase.VIEW)) {
            if (!isOff.test(view)) {
                feed(view, batchFor(view, stirred));
            }
        }
    }

    void cleanUp() throws TickFailure {
        for (GameSystem system : rules.systems(Phase.CLEANUP)) {
            feed(system, batchFor(system, events));
        }
    }

    List<Event> events() {
        return events;
    }

    Telling telling() {
        return telling;
    }

    boolean wasRefused(long actor) {
        return refused.contains(actor);
    }

    boolean hasOnlyViewed() {
        return ran.stream().allMatch(system -> system.phase() == Phase.VIEW);
    }

    List<GameSystem> systemsRun() {
        return ran;
    }

    private void act(List<Event> asked) throws TickFailure {
        List<Event> allowed = new ArrayList<>(asked);
        asked.forEach(action -> kinds.add(action.kind()));
        refusedThisRound.clear();
        int sifted = events.size();
        Chaff chaff = sift(rules.systems(Phase.GUARD), guard -> batchFor(guard, allowed));
        for (GameSystem guard : rules.systems(Phase.GUARD)) {
            List<Event> batch = batchFor(guard, allowed);
            chaff.removeFrom(batch, guard, events.subList(sifted, events.size()));
            feed(guard, batch);
            allowed.removeIf(action -> refusedThisRound.contains(action.actor()));
        }
        for (GameSystem verb : rules.systems(Phase.VERB)) {
            feed(verb, batchFor(verb, allowed));
        }
        actions.addAll(allowed);
        react();
    }

    private void react() throws TickFailure {
        for (int depth = 0; ; depth++) {
            boolean isCutOff = depth == MAX_REACTION_DEPTH || events.size() > MAX_EVENTS;
            int before = events.size();
            Chaff chaff = sift(rules.systems(Phase.REACTION), this::unseenBy);
            for (GameSystem reaction : rules.systems(Phase.REACTION)) {
                List<Event> batch = unseenBy(reaction);
                chaff.removeFrom(batch, reaction, events.subList(before, events.size()));
                eventsSeen.put(reaction.name(), events.size());
                if (!isCutOff) {
                    feed(reaction, batch);
                } else if (!batch.isEmpty()) {
                    Event last = batch.get(0);
                    LOG.warn(
                            "A chain of reactions was cut off at depth {}: {} did not see {} on entity {}",
                            depth,
                            reaction.name(),
                            last.kind(),
                            last.entity(Event.OBJECT));
                }
            }
            if (events.size() == before) {
                return;
            }
        }
    }

    private List<Event> unseenBy(GameSystem reaction) {
        return batchFor(reaction, events.subList(eventsSeen.getOrDefault(reaction.name(), 0), events.size()));
    }

    /** A system that is switched off may be so for a fault that its sieve shares. */
    private Chaff sift(List<GameSystem> systems, Function<GameSystem, List<Event>> batchOf) throws TickFailure {
        return sifter.sift(systems, system -> isOff.test(system) ? List.of() : batchOf.apply(system), moment);
    }

    private void feed(GameSystem system, List<Event> batch) throws TickFailure {
        if (batch.isEmpty()) {
            return;
        }
        if (!isOff.test(system)) {
            run(system, batch);
        } else {
            tell(batch.stream()
                    .filter(row -> Necessity.isNeeded(rules, system, row.kind()))
                    .map(action -> new Event("out_of_order", action.values()))
                    .toList());
        }
    }

    private void run(GameSystem system, List<Event> batch) throws TickFailure {
        List<Event> rows = runner.run(system, batch, moment);
        if (system.isContent()) {
            rows.stream()
                    .filter(row -> !rules.knows(row.kind()) && !row.kind().equals(Mail.DATA))
                    .forEach(row -> runner.noteUnknownKind(system, row.kind()));
        }
        tell(rows);
        ran.add(system);
    }

    private List<Event> batchFor(GameSystem system, List<Event> source) {
        List<Event> batch = new ArrayList<>();
        // Most systems read nothing that this tick has.
        if (system.cues().isEmpty() && Collections.disjoint(system.reads(), kinds)) {
            return batch;
        }
        for (Event event : source) {
            if (system.reads().contains(event.kind()) || isCued(system, event)) {
                batch.add(event);
            }
        }
        return batch;
    }

    private static boolean isCued(GameSystem system, Event event) {
        Set<String> cues = system.cues().get(event.kind());
        String text = cues == null ? null : event.text(Event.TEXT);
        return cues != null && text != null && Words.split(text).stream().anyMatch(cues::contains);
    }
}
