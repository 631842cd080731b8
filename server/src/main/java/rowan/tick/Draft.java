package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rowan.narration.Name;
import rowan.narration.Narrator;
import rowan.nouns.Queries;
import rowan.nouns.Resolution;
import rowan.protocol.command.Outcome;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/**
 * A tick that has run but not yet committed. Nothing in it may reach a player before it has.
 *
 * @param ended the turns that it answers
 */
record Draft(
        Mail mail,
        List<Work.Turn> ended,
        List<Work.Turn> deferred,
        List<Work.Turn> blocked,
        List<GameSystem> systemsRun,
        boolean isEventful) {

    private static final String NAMES =
            "SELECT entity_id, name, counted_as, is_plural, pronoun FROM name_components WHERE entity_id = ANY (?::bigint[])";

    private static final String NAMES_AND_END = NAMES + "; ROLLBACK";

    static Draft run(
            Queries queries,
            Preferences preferences,
            Rulebook rules,
            Pipeline pipeline,
            List<Work> works,
            Map<Long, Seat> seats)
            throws TickFailure {
        List<Work.Turn> turns = new ArrayList<>();
        List<GameSystem> timers = new ArrayList<>();
        for (Work work : works) {
            if (work instanceof Work.Turn turn) {
                turns.add(turn);
            } else if (work instanceof Work.Due due) {
                timers.add(due.system());
            } else if (work instanceof Work.Report report) {
                pipeline.tell(List.of(report.news()));
            }
        }
        try {
            Intake intake = new Intake(preferences, rules, turns);
            intake.settled.values().forEach(end -> pipeline.tell(end.told()));
            intake.ready.values().forEach(action -> pipeline.tell(action.told()));
            pipeline.run(
                    intake.ready.values().stream().map(Resolution.Ready::action).toList(), timers);
            pipeline.show(new Panels(rules.wording(), seats));
            List<Event> heard = pipeline.events().stream()
                    .filter(event -> isHeard(event, seats.keySet()))
                    .toList();
            Mail mail = new Mail(
                    rules,
                    heard,
                    pipeline.telling(),
                    names(queries, heard, timers.isEmpty() && pipeline.hasOnlyViewed()));
            pipeline.cleanUp();

            intake.settled.forEach((turn, end) -> mail.end(turn.actor(), end.outcome()));
            intake.ready.forEach((turn, action) -> mail.end(
                    turn.actor(),
                    new Outcome.Ran(action.reading(), action.things(), !pipeline.wasRefused(turn.actor()))));
            List<Work.Turn> ended = new ArrayList<>(intake.settled.keySet());
            ended.addAll(intake.ready.keySet());
            return new Draft(
                    mail,
                    ended,
                    intake.deferred,
                    intake.blocked,
                    pipeline.systemsRun(),
                    !pipeline.events().isEmpty());
        } catch (Preferences.Failure e) {
            throw e.blame;
        } catch (SQLException e) {
            throw new TickFailure(null, List.of(), e);
        } catch (RuntimeException e) {
            throw new TickFailure(e);
        }
    }

    /** What creatures do out of everyone's sight needs neither names nor words. */
    private static boolean isHeard(Event event, Set<Long> seated) {
        return !event.audience().isEmpty()
                || seated.contains(event.actor())
                || seated.contains(event.entity(Event.TARGET));
    }

    /** A tick that has only viewed has nothing to commit, and ends here to save a round trip. */
    private static Map<Long, Name> names(Queries queries, List<Event> events, boolean endsTick) throws SQLException {
        Map<Long, Name> names = new HashMap<>();
        Set<Long> ids = Narrator.entitiesIn(events);
        if (!ids.isEmpty()) {
            queries.forEachRow(
                    endsTick ? NAMES_AND_END : NAMES,
                    List.of((Object) ids.toArray(Long[]::new)),
                    row -> names.put(row.getLong("entity_id"), Name.from(row)));
        }
        return names;
    }
}
