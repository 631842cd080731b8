package rowan.narration;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.protocol.text.StyledText;
import rowan.rules.Event;
import rowan.rules.Perceived;
import rowan.rules.RuleSet;

/** Every message of the game, by kind of event. A key such as {@code arrived/up} serves one variant of a kind. */
public final class Wording {
    /** The title of a rule set whose messages override, role by role, those of the rule sets before it. */
    public static final String REWORDING = "Rewording";

    private final Map<String, Roles> messages = new HashMap<>();
    private final Set<String> refusals = new HashSet<>();
    private final ProseCache prose = new ProseCache();
    private final Currency currency;

    record Roles(
            @Nullable Template actor,
            @Nullable Template target,
            @Nullable Template others,
            Output.Purpose purpose,
            @Nullable Perceived perception) {
        Roles withTemplate(Template words) {
            return new Roles(
                    actor == null ? null : words,
                    target == null ? null : words,
                    others == null ? null : words,
                    purpose,
                    perception);
        }
    }

    public Wording(List<RuleSet> sets) {
        currency = Currency.of(sets);
        for (RuleSet set : sets) {
            set.messages().forEach(set.title().equals(REWORDING) ? this::reword : this::add);
            set.refusals().forEach((key, text) -> add(key, new RuleSet.Message(text, "", "", null)));
            // Some kinds have only variants.
            set.refusals().keySet().forEach(key -> refusals.add(key.split("/", 2)[0]));
        }
    }

    public Currency currency() {
        return currency;
    }

    public boolean has(String kind) {
        return messages.containsKey(kind);
    }

    public boolean isRefusal(Event event) {
        return refusals.contains(event.kind());
    }

    public boolean isChat(Event event) {
        Roles roles = usualRolesFor(event);
        return roles != null && roles.purpose() == Output.Purpose.CHAT;
    }

    /** False if the event has no message, or one that gives true names. */
    public boolean heedsPerception(Event event) {
        Roles roles = usualRolesFor(event);
        return roles != null && Perceived.of(event, roles.perception()) != Perceived.OWN_NAMES;
    }

    /** The actor's text of a message that names no entity. */
    public StyledText say(String kind, Map<String, Object> values) {
        Event event = new Event(kind, values);
        Roles roles = rolesFor(event);
        if (roles == null || roles.actor() == null) {
            throw new IllegalArgumentException("there is no message " + kind);
        }
        return roles.actor().render(new EventValues(event, Map.of(), null));
    }

    Output.Message render(Template template, Output.Purpose purpose, EventValues values) {
        return template.hasProse()
                ? prose.message(template, purpose, template.parts(values))
                : new Output.Message(template.render(values), purpose);
    }

    @Nullable
    Roles rolesFor(Event event) {
        Roles roles = usualRolesFor(event);
        String own = event.text(Event.TEMPLATE);
        return roles == null || own == null ? roles : roles.withTemplate(new Template(currency.fillIn(own)));
    }

    private @Nullable Roles usualRolesFor(Event event) {
        String variant = event.text(Event.VARIANT);
        Roles special = variant == null ? null : messages.get(event.kind() + "/" + variant);
        return special == null ? messages.get(event.kind()) : special;
    }

    private void add(String key, RuleSet.Message message) {
        Roles roles = new Roles(
                template(message.actor()),
                template(message.target()),
                template(message.others()),
                Objects.requireNonNullElse(message.purpose(), Output.Purpose.STORY),
                message.perception());
        if (messages.put(key, roles) != null) {
            throw new IllegalArgumentException("two sets word the message " + key);
        }
    }

    private void reword(String key, RuleSet.Message own) {
        messages.computeIfPresent(
                key,
                (any, usual) -> new Roles(
                        own.actor().isEmpty() ? usual.actor() : template(own.actor()),
                        own.target().isEmpty() ? usual.target() : template(own.target()),
                        own.others().isEmpty() ? usual.others() : template(own.others()),
                        usual.purpose(),
                        usual.perception()));
    }

    private @Nullable Template template(String source) {
        return source.isEmpty() ? null : new Template(currency.fillIn(source));
    }
}
