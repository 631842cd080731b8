package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rowan.nouns.Queries;
import rowan.nouns.Resolution;
import rowan.nouns.Resolver;
import rowan.protocol.command.Command;
import rowan.protocol.command.Outcome;
import rowan.protocol.command.Referent;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.Resources;

/** Turns a tick's requests into actions, no two of which claim the same entity. */
final class ClaimScheduler {
    private static final String LOCK_CLAIMS = Resources.read("rowan/tick/lock_claims.sql");

    /** The turns that run, with their actions. */
    final Map<Work.Turn, Resolution.Ready> ready = new LinkedHashMap<>();
    /** The turns that end without an action. */
    final Map<Work.Turn, Resolution.Settled> settled = new LinkedHashMap<>();
    /** The turns that lost a claim, and run in the next tick. */
    final List<Work.Turn> deferred = new ArrayList<>();
    /** The turns that claim what another transaction has locked. */
    final List<Work.Turn> blocked = new ArrayList<>();

    private final Set<Long> claimed = new HashSet<>();

    ClaimScheduler(Queries queries, Rulebook rules, List<Work.Turn> turns) throws SQLException {
        Map<Long, Command> commands = new LinkedHashMap<>();
        turns.forEach(turn -> commands.put(turn.actor(), turn.request().command()));
        Resolver resolver = new Resolver(queries, rules, commands);
        for (Work.Turn turn : turns) {
            admit(turn, resolver.resolve(turn.actor(), turn.request().command(), claimed));
        }
        if (!claimed.isEmpty()) {
            setAsideLocked(queries);
        }
    }

    private void admit(Work.Turn turn, Resolution resolution) {
        Referent lost = turn.lost();
        if (resolution instanceof Resolution.Ready action) {
            if (Collections.disjoint(claimed, action.claims())) {
                claimed.addAll(action.claims());
                ready.put(turn, action);
            } else {
                Referent wanted = action.things().stream()
                        .filter(thing -> claimed.contains(thing.id()))
                        .findFirst()
                        .orElse(lost);
                deferred.add(new Work.Turn(turn.request(), turn.sinceMs(), wanted));
            }
        } else if (resolution instanceof Resolution.Settled end) {
            boolean isTooLate = lost != null && end.outcome() instanceof Outcome.Unmatched;
            settled.put(
                    turn,
                    !isTooLate || lost == null
                            ? end
                            : new Resolution.Settled(
                                    new Outcome.Rejected(),
                                    List.of(Event.of("too_late", turn.actor()).with("thing", lost.name()))));
        }
    }

    private void setAsideLocked(Queries queries) throws SQLException {
        Set<Long> locked = new HashSet<>();
        queries.forEachRow(
                LOCK_CLAIMS, List.of((Object) claimed.toArray(Long[]::new)), row -> locked.add(row.getLong(1)));
        ready.forEach((turn, action) -> {
            if (!Collections.disjoint(locked, action.claims())) {
                blocked.add(turn);
            }
        });
        blocked.forEach(ready::remove);
    }
}
