package rowan.tick;

import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/** The rows that each system can skip, because its precondition found nothing for them. */
final class SkippedRows {
    private final IdentityHashMap<GameSystem, Set<Event>> rows = new IdentityHashMap<>();

    void add(GameSystem system, Event row) {
        rows.computeIfAbsent(system, any -> Collections.newSetFromMap(new IdentityHashMap<>()))
                .add(row);
    }

    boolean has(GameSystem system, Event row) {
        return rows.getOrDefault(system, Set.of()).contains(row);
    }

    /** Keeps a row if its actor had an event after the precondition ran, since the result may be out of date. */
    void removeFrom(List<Event> batch, GameSystem system, List<Event> eventsSince) {
        if (rows.containsKey(system)) {
            Set<Long> changedActors = new HashSet<>();
            eventsSince.forEach(event -> changedActors.add(event.actor()));
            batch.removeIf(row -> has(system, row) && !changedActors.contains(row.actor()));
        }
    }
}
