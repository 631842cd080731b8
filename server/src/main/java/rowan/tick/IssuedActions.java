package rowan.tick;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import rowan.protocol.command.Reading;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.Slot;
import rowan.rules.Verb;

/**
 * The actions that systems have issued during a tick, for creatures or on a player's behalf. They go through the same
 * guards and verbs as typed ones, in rounds that obey the same rule: one action for an actor, one claim on a thing.
 */
final class IssuedActions {
    private final Rulebook rules;
    private List<Event> waiting = new ArrayList<>();

    IssuedActions(Rulebook rules) {
        this.rules = rules;
    }

    void add(Event row) {
        // Verb systems rely on text and detail being non-null, as they are for a typed command.
        waiting.add(row.with(Event.TEXT, Objects.requireNonNullElse(row.text(Event.TEXT), ""))
                .with(Event.DETAIL, Objects.requireNonNullElse(row.text(Event.DETAIL), "")));
    }

    List<Event> waiting() {
        return waiting;
    }

    List<Event> takeRound() {
        List<Event> round = new ArrayList<>();
        List<Event> later = new ArrayList<>();
        Set<Long> actors = new HashSet<>();
        Set<Long> claimed = new HashSet<>();
        for (Event action : waiting) {
            Set<Long> claims = claims(action);
            if (!actors.contains(action.actor()) && Collections.disjoint(claimed, claims)) {
                actors.add(action.actor());
                claimed.addAll(claims);
                round.add(action);
            } else {
                later.add(action);
            }
        }
        waiting = later;
        return round;
    }

    private Set<Long> claims(Event action) {
        Verb verb = rules.verb(action.kind());
        Set<Long> claims = new HashSet<>();
        for (Reading.Role role : Reading.Role.values()) {
            Long thing = action.entity(role == Reading.Role.OBJECT ? Event.OBJECT : Event.TARGET);
            if (verb != null && thing != null && verb.slot(role).claim() != Slot.Claim.NOTHING) {
                claims.add(thing);
            }
        }
        return claims;
    }
}
