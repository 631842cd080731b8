package rowan.narration;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.protocol.text.StyledText;
import rowan.rules.Event;
import tools.jackson.core.io.JsonStringEncoder;

/** Renders one tick's events: one message for the actor, one for the target, and one shared by everyone else. */
public final class Narrator {
    private final Wording wording;
    private final Map<Long, EntityName> names;
    private final BiConsumer<Long, Output> tell;

    public Narrator(Wording wording, Map<Long, EntityName> names, BiConsumer<Long, Output> tell) {
        this.wording = wording;
        this.names = names;
        this.tell = tell;
    }

    /** The entities whose names may be needed to render these events. */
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
            tell(actor, render(roles.actor(), roles, event, actor));
        }
        if (target != null && roles.target() != null && !target.equals(actor)) {
            tell(target, render(roles.target(), roles, event, target));
        }
        if (roles.others() != null) {
            tellOthers(roles.others(), roles, event, actor, target);
        }
    }

    private void tellOthers(
            Template template, Wording.Roles roles, Event event, @Nullable Long actor, @Nullable Long target) {
        List<Event.Entities> lists = listsIn(event);
        List<Output> shared = null;
        for (Long viewer : event.audience()) {
            if (viewer.equals(actor) || viewer.equals(target)) {
                continue;
            }
            if (isListed(viewer, lists)) {
                tell(viewer, render(template, roles, event, viewer));
            } else {
                shared = shared == null ? render(template, roles, event, null) : shared;
                tell(viewer, shared);
            }
        }
    }

    private static List<Event.Entities> listsIn(Event event) {
        List<Event.Entities> lists = new ArrayList<>(0);
        event.values().forEach((column, value) -> {
            if (value instanceof Event.Entities entities && !column.equals(Event.AUDIENCE)) {
                lists.add(entities);
            }
        });
        return lists;
    }

    /** A viewer is left out of a list that they are in, and so cannot share the others' text. */
    private static boolean isListed(Long viewer, List<Event.Entities> lists) {
        for (Event.Entities list : lists) {
            if (list.ids().contains(viewer)) {
                return true;
            }
        }
        return false;
    }

    private List<Output> render(Template template, Wording.Roles roles, Event event, @Nullable Long viewer) {
        Output.Message message = wording.render(template, roles.purpose(), new EventValues(event, names, viewer));
        StyledText text = message.text();
        if (text.spans().isEmpty()) {
            return List.of();
        }
        return roles.purpose() == Output.Purpose.CHAT ? List.of(message, chatData(event, text)) : List.of(message);
    }

    /** An event with no actor, such as an emote, is spoken by its target. */
    private Output chatData(Event event, StyledText line) {
        Long speaker = event.actor() == null ? event.entity(Event.TARGET) : event.actor();
        EntityName talker = speaker == null ? null : names.get(speaker);
        JsonStringEncoder strings = JsonStringEncoder.getInstance();
        StringBuilder json = new StringBuilder(128).append("{\"channel\":\"");
        strings.quoteAsString(Objects.requireNonNullElse(event.text(Event.CHANNEL), event.kind()), json);
        strings.quoteAsString(talker == null ? "" : talker.text(), json.append("\",\"talker\":\""));
        strings.quoteAsString(line.plain(), json.append("\",\"text\":\""));
        return new Output.Data("Comm.Channel.Text", json.append("\"}").toString());
    }

    private void tell(Long viewer, List<Output> told) {
        for (int i = 0; i < told.size(); i++) {
            tell.accept(viewer, told.get(i));
        }
    }
}
