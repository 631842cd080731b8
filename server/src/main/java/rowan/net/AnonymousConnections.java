package rowan.net;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/**
 * The connections that have not logged in. An address with too many loses its idlest, and never the newcomer: many
 * players may share that address, and one who hoards connections must not keep the others out. Any thread.
 */
final class AnonymousConnections {
    private final Limits limits;
    private final Map<String, Party> parties = new HashMap<>();

    /** One address's guests, idlest first. */
    private record Party(Set<Guest> silent, Set<Guest> heard) {
        int size() {
            return silent.size() + heard.size();
        }
    }

    final class Guest {
        private final String address;
        private final Runnable dismiss;

        private Guest(String address, Runnable dismiss) {
            this.address = address;
            this.dismiss = dismiss;
        }

        void spoke() {
            synchronized (AnonymousConnections.this) {
                Party party = parties.get(address);
                if (party != null
                        && (party.silent().remove(this) || party.heard().remove(this))) {
                    party.heard().add(this);
                }
            }
        }

        /** It has logged in, or closed. */
        void leave() {
            synchronized (AnonymousConnections.this) {
                parties.computeIfPresent(address, (same, party) -> {
                    party.silent().remove(this);
                    party.heard().remove(this);
                    return party.size() == 0 ? null : party;
                });
            }
        }
    }

    AnonymousConnections(Limits limits) {
        this.limits = limits;
    }

    /** @param dismiss closes the connection later, without blocking */
    synchronized Guest admit(String address, Runnable dismiss) {
        Party party = parties.computeIfAbsent(address, any -> new Party(new LinkedHashSet<>(), new LinkedHashSet<>()));
        if (party.size() >= limits.of(Limit.GUESTS_PER_ADDRESS)) {
            // From the larger group, so that a flood of one kind leaves the other alone.
            Set<Guest> group = party.silent().size() >= party.heard().size() ? party.silent() : party.heard();
            Guest idlest = group.iterator().next();
            group.remove(idlest);
            limits.countRefusal(Limit.GUESTS_PER_ADDRESS);
            idlest.dismiss.run();
        }
        Guest guest = new Guest(address, dismiss);
        party.silent().add(guest);
        return guest;
    }
}
