package rowan.narration;

import java.util.ArrayList;
import java.util.HashMap;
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
import rowan.rules.Perceived;
import tools.jackson.core.io.JsonStringEncoder;

/** Renders one tick's events: one message for the actor, one for the target, and one for all others who perceive
 * the same. */
public final class Narrator {
    private static final List<String> ROLES = List.of(Event.ACTOR, Event.OBJECT, Event.TARGET);

    private final Wording wording;
    private final Map<Long, EntityName> names;
    private final Appearances appearances;
    private final BiConsumer<Long, Output> tell;

    public Narrator(
            Wording wording, Map<Long, EntityName> names, Appearances appearances, BiConsumer<Long, Output> tell) {
        this.appearances = appearances;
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
        Set<Long> entities = appearances.isEmpty() ? Set.of() : entitiesIn(List.of(event));
        if (actor != null && roles.actor() != null) {
            tell(actor, renderFor(actor, roles.actor(), roles, event, entities));
        }
        if (target != null && roles.target() != null && !target.equals(actor)) {
            tell(target, renderFor(target, roles.target(), roles, event, entities));
        }
        if (roles.others() != null) {
            tellOthers(roles.others(), roles, event, target, entities);
        }
    }

    private void tellOthers(
            Template template, Wording.Roles roles, Event event, @Nullable Long target, Set<Long> entities) {
        Long actor = event.actor();
        List<Event.Entities> lists = listsIn(event);
        Map<Map<Long, Appearance>, List<Output>> shared = new HashMap<>(2);
        for (Long viewer : event.audience()) {
            if (viewer.equals(actor) || viewer.equals(target)) {
                continue;
            }
            Map<Long, Appearance> own = appearancesTo(viewer, roles, event, entities);
            if (isUnnoticed(viewer, template, roles, event, own)) {
                continue;
            }
            if (isListed(viewer, lists)) {
                tell(viewer, render(template, roles, new EventValues(event, names, viewer, own)));
            } else {
                tell(
                        viewer,
                        shared.computeIfAbsent(
                                own, any -> render(template, roles, new EventValues(event, names, null, own))));
            }
        }
    }

    private List<Output> renderFor(
            Long viewer, Template template, Wording.Roles roles, Event event, Set<Long> entities) {
        Map<Long, Appearance> own = appearancesTo(viewer, roles, event, entities);
        return isUnnoticed(viewer, template, roles, event, own)
                ? List.of()
                : render(template, roles, new EventValues(event, names, viewer, own));
    }

    private Map<Long, Appearance> appearancesTo(Long viewer, Wording.Roles roles, Event event, Set<Long> entities) {
        Map<Long, Appearance> own = appearances.to(viewer, entities);
        Perceived perceived = own.isEmpty() ? null : Perceived.of(event, roles.perception());
        if (perceived == Perceived.OWN_NAMES) {
            return Map.of();
        } else if (perceived == Perceived.NOTICED) {
            own.values().removeIf(appearance -> appearance.alias() == null);
            own.replaceAll((entity, appearance) -> new Appearance(false, appearance.alias()));
        }
        return own;
    }

    /** Whether the message is the visible deed of something that is hidden from the viewer. */
    private static boolean isUnnoticed(
            Long viewer, Template template, Wording.Roles roles, Event event, Map<Long, Appearance> own) {
        if (own.isEmpty()) {
            return false;
        }
        Perceived perceived = Perceived.of(event, roles.perception());
        boolean isActor = viewer.equals(event.actor());
        boolean isParty =
                isActor || viewer.equals(event.entity(Event.OBJECT)) || viewer.equals(event.entity(Event.TARGET));
        boolean mayBeMissed = perceived == null
                ? !isParty && roles.purpose() != Output.Purpose.CHAT
                : perceived == Perceived.SEEN && (!isActor || (roles.target() == null && roles.others() == null));
        for (String role : mayBeMissed ? ROLES : List.<String>of()) {
            Long doer = event.entity(role);
            if (doer != null && !doer.equals(viewer) && (perceived != null || template.hasBlank(role))) {
                Appearance appearance = own.get(doer);
                return appearance != null && appearance.isHidden();
            }
        }
        return false;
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

    private List<Output> render(Template template, Wording.Roles roles, EventValues values) {
        Output.Message message = wording.render(template, roles.purpose(), values);
        StyledText text = message.text();
        if (text.spans().isEmpty()) {
            return List.of();
        }
        return roles.purpose() == Output.Purpose.CHAT ? List.of(message, chatData(values, text)) : List.of(message);
    }

    /** An event with no actor, such as an emote, is spoken by its target. */
    private Output chatData(EventValues values, StyledText line) {
        Event event = values.event();
        Long speaker = event.actor() == null ? event.entity(Event.TARGET) : event.actor();
        EntityName talker = speaker == null || !names.containsKey(speaker) ? null : values.name(speaker);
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
