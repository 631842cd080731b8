package rowan.net;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/**
 * The connections that have not logged in, called guests. When an address has too many, its longest idle one is closed
 * and the new one admitted: many players may share an address, and one must not lock the others out. Any thread.
 */
final class AnonymousConnections {
    private final Limits limits;
    private final Map<String, Guests> byAddress = new HashMap<>();

    /** One address's guests, longest idle first, by whether they have sent any input. */
    private record Guests(Set<Guest> silent, Set<Guest> active) {
        int size() {
            return silent.size() + active.size();
        }
    }

    final class Guest {
        private final String address;
        private final Runnable evict;

        private Guest(String address, Runnable evict) {
            this.address = address;
            this.evict = evict;
        }

        void markActive() {
            synchronized (AnonymousConnections.this) {
                Guests guests = byAddress.get(address);
                if (guests != null
                        && (guests.silent().remove(this) || guests.active().remove(this))) {
                    guests.active().add(this);
                }
            }
        }

        /** It has logged in, or closed. */
        void leave() {
            synchronized (AnonymousConnections.this) {
                byAddress.computeIfPresent(address, (same, guests) -> {
                    guests.silent().remove(this);
                    guests.active().remove(this);
                    return guests.size() == 0 ? null : guests;
                });
            }
        }
    }

    AnonymousConnections(Limits limits) {
        this.limits = limits;
    }

    /** @param evict closes the connection later, without blocking */
    synchronized Guest admit(String address, Runnable evict) {
        Guests guests =
                byAddress.computeIfAbsent(address, any -> new Guests(new LinkedHashSet<>(), new LinkedHashSet<>()));
        if (guests.size() >= limits.of(Limit.GUESTS_PER_ADDRESS)) {
            // Evict from the larger group, so that a flood of one kind leaves the other alone.
            Set<Guest> group = guests.silent().size() >= guests.active().size() ? guests.silent() : guests.active();
            Guest longestIdle = group.iterator().next();
            group.remove(longestIdle);
            limits.countRefusal(Limit.GUESTS_PER_ADDRESS);
            longestIdle.evict.run();
        }
        Guest guest = new Guest(address, evict);
        guests.silent().add(guest);
        return guest;
    }
}
