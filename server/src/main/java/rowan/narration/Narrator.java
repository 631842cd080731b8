package rowan.narration;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import rowan.protocol.text.StyledText;
import rowan.rules.Event;

/** Tells the events of one tick: one message to the actor, one to the target, and one shared by everyone else. */
public final class Narrator {
    private final Wording wording;
    private final Map<Long, Name> names;
    private final BiConsumer<Long, StyledText> tell;

    public Narrator(Wording wording, Map<Long, Name> names, BiConsumer<Long, StyledText> tell) {
        this.wording = wording;
        this.names = names;
        this.tell = tell;
    }

    /** The entities whose names the telling of these events may need. */
    public static Set<Long> entitiesIn(List<Event> events) {
        Set<Long> ids = new HashSet<>();
        for (Event event : events) {
            event.values().forEach((column, value) -> {
                if (value instanceof Number id && Event.namesAnEntity(column)) {
                    ids.add(id.longValue());
                } else if (value instanceof Event.Entities entities && !column.equals(Event.AUDIENCE)) {
                    ids.addAll(entities.ids());
                }
            });
        }
        return ids;
    }

    public void narrate(Event event) {
        Wording.Roles roles = wording.rolesFor(event);
        if (roles == null) {
            return;
        }
        Long actor = event.actor();
        Long target = roles.target() == null ? null : event.entity(Event.TARGET);
        if (actor != null && roles.actor() != null) {
            tell(actor, render(roles.actor(), event, actor));
        }
        if (target != null && roles.target() != null && !target.equals(actor)) {
            tell(target, render(roles.target(), event, target));
        }
        if (roles.others() != null) {
            tellOthers(roles.others(), event, actor, target);
        }
    }

    private void tellOthers(Template template, Event event, @Nullable Long actor, @Nullable Long target) {
        // A list leaves its reader out, so it cannot be shared.
        boolean hasList = event.values().entrySet().stream()
                .anyMatch(column -> column.getValue() instanceof Event.Entities
                        && !column.getKey().equals(Event.AUDIENCE));
        StyledText text = null;
        for (Long viewer : event.audience()) {
            if (!viewer.equals(actor) && !viewer.equals(target)) {
                if (text == null || hasList) {
                    text = render(template, event, hasList ? viewer : null);
                }
                tell(viewer, text);
            }
        }
    }

    private StyledText render(Template template, Event event, @Nullable Long viewer) {
        return template.render(new EventValues(event, names, viewer));
    }

    private void tell(Long viewer, StyledText text) {
        if (!text.spans().isEmpty()) {
            tell.accept(viewer, text);
        }
    }
}
