package rowan.tick;

import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/** The rows that systems have no use for, as their preconditions found. */
final class SkippedRows {
    private final IdentityHashMap<GameSystem, Set<Event>> rows = new IdentityHashMap<>();

    void add(GameSystem system, Event row) {
        rows.computeIfAbsent(system, any -> Collections.newSetFromMap(new IdentityHashMap<>()))
                .add(row);
    }

    boolean has(GameSystem system, Event row) {
        return rows.getOrDefault(system, Set.of()).contains(row);
    }

    /** What has befallen an actor since the sifting may have given the system a use for its rows after all. */
    void removeFrom(List<Event> batch, GameSystem system, List<Event> eventsSince) {
        if (rows.containsKey(system)) {
            Set<Long> stirred = new HashSet<>();
            eventsSince.forEach(event -> stirred.add(event.actor()));
            batch.removeIf(row -> has(system, row) && !stirred.contains(row.actor()));
        }
    }
}
