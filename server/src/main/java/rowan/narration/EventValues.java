package rowan.narration;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rowan.rules.Event;

/**
 * Formats an event's columns for one viewer.
 *
 * @param viewer is left out of lists. Null when many viewers share the text
 * @param appearances the entities that are hidden from the viewer, or renamed
 */
record EventValues(
        Event event, Map<Long, EntityName> names, @Nullable Long viewer, Map<Long, Appearance> appearances)
        implements Template.Values {
    /** The most entries that a list of names shows. */
    static final int MAX_GROUPS = 40;

    private static final Pattern SENTENCE_END = Pattern.compile("[.!?][\"”]? $");

    EventValues(Event event, Map<Long, EntityName> names, @Nullable Long viewer) {
        this(event, names, viewer, Map.of());
    }

    @Override
    public String show(String field, Template.Form form) {
        Object value = event.values().get(field);
        if (value == null) {
            return "";
        }
        if (Event.namesAnEntity(field) && value instanceof Number id) {
            return entity(id.longValue(), form);
        }
        if (value instanceof Event.Entities entities) {
            return join(grouped(entities, form), form);
        }
        if (value instanceof List<?> pieces && form == Template.Form.JOINED) {
            return joined(pieces, event.values().get(field + "_names"));
        }
        EntityName owner = alteredOwnerOf(field);
        String pronoun = owner == null ? null : owner.pronounAs(field.substring(field.indexOf('_') + 1));
        if (pronoun != null) {
            return pronoun;
        }
        if (value instanceof List<?> items) {
            List<String> texts = new ArrayList<>(items.size());
            items.forEach(item -> texts.add(String.valueOf(item)));
            return join(texts, form);
        }
        return value.toString();
    }

    @Override
    public boolean isPlural(String field) {
        Object value = event.values().get(field);
        EntityName owner = field.endsWith("_verb") ? alteredOwnerOf(field) : null;
        if (owner != null) {
            return "they".equals(owner.pronounAs("they"));
        }
        if (value instanceof Number number) {
            return Event.namesAnEntity(field) ? name(number.longValue()).isPlural() : number.longValue() != 1;
        }
        if (value instanceof Event.Entities entities) {
            List<EntityName> first = shown(entities, 2);
            return first.size() > 1 || (first.size() == 1 && first.get(0).isPlural());
        }
        return value instanceof List<?> items && items.size() > 1;
    }

    private String entity(long id, Template.Form form) {
        if (viewer != null && viewer == id) {
            return viewer.equals(event.actor()) ? "yourself" : "you";
        }
        return switch (form) {
            case THE -> name(id).definite();
            case IT -> name(id).objectPronoun();
            default -> name(id).text();
        };
    }

    /** Each piece of text is followed by the name of the entity with the same index, if there is one. */
    private String joined(List<?> pieces, @Nullable Object entities) {
        List<Long> ids = entities instanceof Event.Entities between ? between.ids() : List.of();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < pieces.size(); i++) {
            String piece = String.valueOf(pieces.get(i));
            String name = i < ids.size() ? name(ids.get(i)).text() : "";
            text.append(piece).append(SENTENCE_END.matcher(piece).find() ? English.capitalised(name) : name);
        }
        return text.toString();
    }

    /** For a column such as {@code actor_their}: what the viewer calls that entity, if that is not its own name. */
    private @Nullable EntityName alteredOwnerOf(String field) {
        String role = appearances.isEmpty() ? "" : field.substring(0, Math.max(field.indexOf('_'), 0));
        Long owner = Event.namesAnEntity(role) ? event.entity(role) : null;
        return owner != null && appearances.containsKey(owner) ? name(owner) : null;
    }

    EntityName name(long id) {
        EntityName own = names.getOrDefault(id, EntityName.UNKNOWN);
        Appearance appearance = appearances.get(id);
        if (appearance == null) {
            return own;
        }
        Appearance.Alias alias = appearance.alias();
        EntityName known = alias == null ? own : alias.name();
        if (appearance.isHidden()) {
            return known.pronoun().equals("it") ? EntityName.UNKNOWN : EntityName.SOMEONE;
        }
        return known;
    }

    private List<EntityName> shown(Event.Entities entities, int most) {
        List<EntityName> shown = new ArrayList<>();
        for (Long id : entities.ids()) {
            Appearance appearance = appearances.get(id);
            if (!id.equals(viewer) && names.containsKey(id) && (appearance == null || !appearance.isHidden())) {
                shown.add(name(id));
                if (shown.size() == most) {
                    break;
                }
            }
        }
        return shown;
    }

    private List<String> grouped(Event.Entities entities, Template.Form form) {
        Map<EntityName, Integer> counts = new LinkedHashMap<>();
        shown(entities, Integer.MAX_VALUE).forEach(name -> counts.merge(name, 1, Integer::sum));
        List<String> groups = new ArrayList<>();
        int unlisted = 0;
        for (Map.Entry<EntityName, Integer> group : counts.entrySet()) {
            if (groups.size() == MAX_GROUPS) {
                unlisted += group.getValue();
            } else if (form == Template.Form.THE && group.getValue() == 1) {
                groups.add(group.getKey().definite());
            } else {
                groups.add(group.getKey().counted(group.getValue()));
            }
        }
        if (unlisted > 0) {
            groups.add(English.number(unlisted) + " more");
        }
        return groups;
    }

    private static String join(List<String> items, Template.Form form) {
        return switch (form) {
            case LINES -> String.join("\n", items);
            case COMMAS -> String.join(", ", items);
            default -> English.series(items, "and");
        };
    }
}
