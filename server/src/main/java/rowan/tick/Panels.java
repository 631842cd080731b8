package rowan.tick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rowan.narration.Purposes;
import rowan.narration.Wording;
import rowan.protocol.Output;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/**
 * Decides whose panels a tick may have changed. A panel is a view that reads {@code panel_NAME} for those who took part
 * in an event, and {@code near_NAME} for those who only saw one.
 */
final class Panels {
    private static final String OWN = "panel_";
    private static final String NEAR = "near_";

    private final Wording wording;
    private final Map<Long, PlayerHandle> players;

    Panels(Wording wording, Map<Long, PlayerHandle> players) {
        this.wording = wording;
        this.players = players;
    }

    static boolean isPanel(GameSystem system) {
        return system.reads().stream().anyMatch(kind -> kind.startsWith(OWN));
    }

    /** One row for each viewer and panel. Its detail is the viewer's own action in this tick, if there was one. */
    List<Event> refreshRowsFor(List<Event> actions, List<Event> events) {
        Set<Long> parties = new LinkedHashSet<>();
        Set<Long> bystanders = new LinkedHashSet<>();
        for (Event event : events) {
            if (Purposes.of(wording, event) != Output.Purpose.CHAT) {
                note(parties, event.actor());
                note(parties, event.entity(Event.TARGET));
                note(parties, event.entity(Event.OBJECT));
                event.audience().forEach(viewer -> note(bystanders, viewer));
            }
        }
        bystanders.removeAll(parties);
        if (parties.isEmpty() && bystanders.isEmpty()) {
            return List.of();
        }
        Map<Long, String> doing = new HashMap<>();
        actions.forEach(action -> doing.putIfAbsent(action.actor(), action.kind()));
        List<Event> rows = new ArrayList<>();
        parties.forEach(viewer -> addRows(rows, OWN, viewer, doing.get(viewer)));
        bystanders.forEach(viewer -> addRows(rows, NEAR, viewer, doing.get(viewer)));
        return rows;
    }

    private void note(Set<Long> viewers, @Nullable Long entity) {
        if (entity != null && !panelsOf(entity).isEmpty()) {
            viewers.add(entity);
        }
    }

    private void addRows(List<Event> rows, String prefix, long viewer, @Nullable String action) {
        for (String panel : panelsOf(viewer)) {
            rows.add(Event.of(prefix + panel, viewer).with(Event.DETAIL, action));
        }
    }

    private Set<String> panelsOf(long entity) {
        PlayerHandle player = players.get(entity);
        return player == null ? Set.of() : player.panels();
    }
}
