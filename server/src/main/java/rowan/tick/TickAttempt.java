package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rowan.narration.EntityName;
import rowan.narration.Narrator;
import rowan.nouns.Resolution;
import rowan.protocol.command.Outcome;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.GameSystem;
import rowan.rules.Verb;

/** Runs one tick's statements, up to but not including its commit. After a failure it may be run again. */
final class TickAttempt {
    private static final String NAMES =
            "SELECT entity_id, name, counted_as, is_plural, pronoun FROM name_components WHERE entity_id = ANY (?::bigint[])";
    private static final String NAMES_AND_END = NAMES + "; ROLLBACK";

    private final TickServices services;
    private final Rulebook rules;
    private final TickContext context;
    private final Map<Long, PlayerHandle> players;
    private final RowBisector bisector;
    private FailedRows failedRows;
    private boolean queriesTimersSeparately;
    private long spentNanos;

    TickAttempt(TickServices services, Rulebook rules, TickContext context, Map<Long, PlayerHandle> players) {
        this.services = services;
        this.rules = rules;
        this.context = context;
        this.players = players;
        this.bisector = new RowBisector(services.world(), services.breaker(), services.limit(), context.nowMs());
        this.failedRows = new FailedRows(rules, Set.of());
    }

    UncommittedTick run(List<Work> works) throws TickFailure {
        long start = System.nanoTime();
        try {
            return runPipeline(works);
        } catch (PreferQueries.Failure e) {
            throw e.blame;
        } catch (SQLException e) {
            throw new TickFailure(null, List.of(), e);
        } catch (RuntimeException e) {
            throw new TickFailure(e);
        } finally {
            spentNanos += System.nanoTime() - start;
        }
    }

    /** Prepares to run the same work again in a way that isolates a failure. False if no such way is left. */
    boolean narrow(TickFailure failure) {
        if (failure.source() == TickFailure.Source.DUE_ROWS && !queriesTimersSeparately) {
            queriesTimersSeparately = true;
            return true;
        }
        return failure.source() == TickFailure.Source.PRECONDITIONS || bisector.watchFor(failure);
    }

    /** The failed rows of the latest run. */
    FailedRows failedRows() {
        return failedRows;
    }

    /** The time of all runs so far. */
    long spentMs() {
        return spentNanos / 1_000_000;
    }

    private UncommittedTick runPipeline(List<Work> works) throws TickFailure, SQLException {
        List<Work.Request> requests = new ArrayList<>();
        List<GameSystem> timers = new ArrayList<>();
        List<Event> carried = new ArrayList<>();
        Set<Long> commandActors = new HashSet<>();
        for (Work work : works) {
            if (work instanceof Work.Request queued) {
                requests.add(queued);
                commandActors.add(queued.actor());
            } else if (work instanceof Work.Due due) {
                timers.add(due.system());
            } else if (work instanceof Work.Issued issued) {
                carried.add(issued.action());
            } else if (work instanceof Work.Report report) {
                carried.add(report.event());
            }
        }
        failedRows = new FailedRows(rules, commandActors);
        IsolatingRunner runner = new IsolatingRunner(services, rules, context, bisector, failedRows);
        Pipeline pipeline = new Pipeline(services, rules, runner, context, works.size() > 1);
        pipeline.tell(carried);
        ClaimScheduler scheduler = new ClaimScheduler(new PreferQueries(services, rules, runner), rules, requests);
        scheduler.settled.values().forEach(end -> pipeline.tell(end.told()));
        scheduler.ready.values().forEach(action -> pipeline.tell(action.told()));
        int told = pipeline.events().size();
        List<Event> asked =
                scheduler.ready.values().stream().map(Resolution.Ready::action).toList();
        pipeline.act(asked);
        pipeline.runTimers(timers, queriesTimersSeparately);
        List<Event> unfinished = pipeline.runIssued();
        pipeline.view();
        pipeline.tell(answersTo(
                asked, pipeline.events().subList(told, pipeline.events().size())));
        pipeline.refreshPanels(new Panels(rules.wording(), players));
        List<Event> visible = pipeline.events().stream().filter(this::isVisible).toList();
        SpeechLimits limits = new SpeechLimits(services.world(), rules, visible);
        Outbox outbox = new Outbox(
                rules,
                visible,
                pipeline.narrationOrder(),
                limits,
                names(visible, timers.isEmpty() && runner.hasOnlyViewed()));
        pipeline.cleanUp();
        failedRows.store(services.world(), context);

        scheduler.settled.forEach((queued, end) -> outbox.end(queued.actor(), end.outcome()));
        scheduler.ready.forEach((queued, action) -> outbox.end(
                queued.actor(),
                new Outcome.Ran(action.reading(), action.things(), !pipeline.wasRefused(queued.actor()))));
        List<Work.Request> ended = new ArrayList<>(scheduler.settled.keySet());
        ended.addAll(scheduler.ready.keySet());
        boolean isEventful = !pipeline.events().isEmpty();
        return new UncommittedTick(
                outbox, ended, scheduler.deferred, scheduler.blocked, unfinished, runner.goodRows(), isEventful);
    }

    /** The {@code otherwise} message of each action whose verb has one, if no system told its actor anything. */
    private List<Event> answersTo(List<Event> actions, List<Event> events) {
        List<Event> answers = new ArrayList<>();
        Set<Long> answered = null;
        for (Event action : actions) {
            Verb verb = rules.verb(action.kind());
            if (verb != null && !verb.otherwise().isEmpty()) {
                answered = answered == null ? partiesTo(events) : answered;
                if (!answered.contains(action.actor())) {
                    answers.add(new Event("unanswered", action.values()).with(Event.TEMPLATE, verb.otherwise()));
                }
            }
        }
        return answers;
    }

    /** The entities that got a message: each row's actor, or its audience if it has no actor. */
    private static Set<Long> partiesTo(List<Event> events) {
        return events.stream()
                .flatMap(event -> event.actor() == null ? event.audience().stream() : Stream.of(event.actor()))
                .collect(Collectors.toSet());
    }

    /** Whether any player may see the event. Others are not narrated. */
    private boolean isVisible(Event event) {
        return !event.audience().isEmpty()
                || players.containsKey(event.actor())
                || players.containsKey(event.entity(Event.TARGET));
    }

    /** Loads the names that events mention. A read-only tick also rolls back here, which saves a round trip. */
    private Map<Long, EntityName> names(List<Event> events, boolean endsTick) throws SQLException {
        Map<Long, EntityName> names = new HashMap<>();
        Set<Long> ids = Narrator.entitiesIn(events);
        if (!ids.isEmpty()) {
            services.world()
                    .forEachRow(
                            endsTick ? NAMES_AND_END : NAMES,
                            List.of((Object) ids.toArray(Long[]::new)),
                            row -> names.put(row.getLong("entity_id"), EntityName.from(row)));
        }
        return names;
    }
}
