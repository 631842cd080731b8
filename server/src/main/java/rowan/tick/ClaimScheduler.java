package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rowan.nouns.Perceiver;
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

    /** The requests that run, with their actions. */
    final Map<Work.Request, Resolution.Ready> ready = new LinkedHashMap<>();
    /** The requests that end without an action. */
    final Map<Work.Request, Resolution.Settled> settled = new LinkedHashMap<>();
    /** The requests that lost a claim, and run in the next tick. */
    final List<Work.Request> deferred = new ArrayList<>();
    /** The requests that claim what another transaction has locked. */
    final List<Work.Request> blocked = new ArrayList<>();

    private final Set<Long> claimed = new HashSet<>();

    ClaimScheduler(Queries queries, Perceiver perceiver, Rulebook rules, List<Work.Request> requests)
            throws SQLException {
        Map<Long, Command> commands = new LinkedHashMap<>();
        requests.forEach(queued -> commands.put(queued.actor(), queued.request().command()));
        Resolver resolver = new Resolver(queries, perceiver, rules, commands);
        for (Work.Request queued : requests) {
            admit(queued, resolver.resolve(queued.actor(), queued.request().command(), claimed));
        }
        if (!claimed.isEmpty()) {
            setAsideLocked(queries);
        }
    }

    private void admit(Work.Request queued, Resolution resolution) {
        Referent lost = queued.lost();
        if (resolution instanceof Resolution.Ready action) {
            if (Collections.disjoint(claimed, action.claims())) {
                claimed.addAll(action.claims());
                ready.put(queued, action);
            } else {
                Referent wanted = action.things().stream()
                        .filter(thing -> claimed.contains(thing.id()))
                        .findFirst()
                        .orElse(lost);
                deferred.add(new Work.Request(queued.request(), queued.sinceMs(), wanted));
            }
        } else if (resolution instanceof Resolution.Settled end) {
            boolean isTooLate = lost != null && end.outcome() instanceof Outcome.Unmatched;
            settled.put(
                    queued,
                    !isTooLate || lost == null
                            ? end
                            : new Resolution.Settled(
                                    new Outcome.Rejected(),
                                    List.of(Event.of("too_late", queued.actor()).with("thing", lost.name()))));
        }
    }

    private void setAsideLocked(Queries queries) throws SQLException {
        Set<Long> locked = new HashSet<>();
        queries.forEachRow(
                LOCK_CLAIMS, List.of((Object) claimed.toArray(Long[]::new)), row -> locked.add(row.getLong(1)));
        ready.forEach((queued, action) -> {
            if (!Collections.disjoint(locked, action.claims())) {
                blocked.add(queued);
            }
        });
        blocked.forEach(ready::remove);
    }
}
