package rowan.play;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.protocol.command.Delivery;
import rowan.protocol.text.StyledText;
import rowan.rules.Event;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A session's copy of a row of {@code game.questions}. It is for showing and parsing: the tick checks every answer.
 *
 * @param actor who was asked: the character, or what it controls
 * @param hasAsker it comes from another player
 * @param isRequired it is part of character creation
 */
record Question(
        long id,
        long actor,
        Type type,
        StyledText prompt,
        List<String> labels,
        long minimum,
        long maximum,
        List<String> draft,
        boolean hasAsker,
        boolean isRequired) {
    static final Output.Data NONE = new Output.Data("Rowan.Question", "{}");

    enum Type {
        MENU,
        YES_NO,
        NUMBER,
        LINE,
        TEXT;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Empty for the signal which says that there is no question. */
    static Optional<Question> from(Delivery.Signal signal) {
        Map<String, Object> values = signal.values();
        if (!(values.get("type") instanceof String type)) {
            return Optional.empty();
        }
        return Optional.of(new Question(
                number(values.get("id")),
                number(values.get(Event.ACTOR)),
                Type.valueOf(type.toUpperCase(Locale.ROOT)),
                values.get(Event.TEMPLATE) instanceof Output.Message worded ? worded.text() : StyledText.of("?"),
                texts(values.getOrDefault("labels", List.of())),
                number(values.get("minimum")),
                number(values.get("maximum")),
                texts(values.getOrDefault("draft", List.of())),
                Boolean.TRUE.equals(values.get("has_asker")),
                Boolean.TRUE.equals(values.get("is_required"))));
    }

    /** Whether a line that looks like a command is an answer too. */
    boolean takesWords() {
        return type == Type.LINE || type == Type.TEXT;
    }

    /** The values for the blanks of its instructions and its prompt. */
    Map<String, Object> blanks() {
        return Map.of("minimum", minimum, "maximum", maximum, "line", draft.size() + 1, "draft", draft);
    }

    Output.Data asData() {
        ObjectNode json = JsonMapper.shared().createObjectNode();
        json.put("id", id).put("type", type.word()).put("prompt", prompt.plain());
        labels.forEach(json.putArray("choices")::add);
        json.put("minimum", minimum).put("maximum", maximum);
        json.put("draft", String.join("\n", draft)).put("required", isRequired);
        return new Output.Data(NONE.name(), json.toString());
    }

    private static long number(@Nullable Object value) {
        return ((Number) Objects.requireNonNull(value)).longValue();
    }

    private static List<String> texts(Object array) {
        return ((List<?>) array).stream().map(String::valueOf).toList();
    }
}
