package rowan.play;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.rules.SessionRules;
import rowan.rules.SessionRules.PromptValue;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** The values that a prompt can show, read from the same data as a client's panels. */
final class Gauges {
    private static final Pattern BLANK = Pattern.compile("\\{([\\p{L}\\w]+)}");
    private static final Pattern WORD_START = Pattern.compile("(?<=\\S)(?=\\s)");

    private final Map<String, PromptValue> declared;
    private final Map<String, String> messageOfPanel;
    private final Set<String> panels;
    private final Set<String> messages;
    private final boolean areInDefaultPrompt;

    /** The latest body of each of those messages. It is parsed only when one of its values is needed. */
    private final Map<String, String> bodies = new HashMap<>();

    private final Set<String> unparsed = new HashSet<>();
    private final Map<String, Object> values = new HashMap<>();
    /** The values that their message lacks, as a gauge does for one without its component. */
    private final Set<String> absent = new HashSet<>();

    /** The last result of {@link #fill}, until a body changes. */
    private @Nullable Filled filled;

    private record Filled(String typed, String text) {}

    Gauges(SessionRules rules) {
        declared = rules.promptValues();
        areInDefaultPrompt = hasBlanks(rules.prompt());
        messageOfPanel = rules.panels();
        panels = declared.values().stream().map(PromptValue::panel).collect(Collectors.toUnmodifiableSet());
        messages = panels.stream().map(messageOfPanel::get).collect(Collectors.toUnmodifiableSet());
    }

    static boolean hasBlanks(String prompt) {
        return BLANK.matcher(prompt).find();
    }

    boolean areInDefaultPrompt() {
        return areInDefaultPrompt;
    }

    /** The panels that the values come from. */
    Set<String> panels() {
        return panels;
    }

    /** Returns whether the message holds any of the values. */
    boolean read(Output.Data data) {
        if (!messages.contains(data.name())) {
            return false;
        }
        if (!data.json().equals(bodies.put(data.name(), data.json()))) {
            unparsed.add(data.name());
            filled = null;
        }
        return true;
    }

    /** The name of the message that holds a value; or empty. */
    String messageOf(String name) {
        PromptValue value = declared.get(name);
        return value == null ? "" : messageOfPanel.getOrDefault(value.panel(), "");
    }

    boolean isEmpty(String name) {
        updateFrom(messageOf(name));
        return values.getOrDefault(name, "").equals("");
    }

    Map<String, Object> values() {
        messages.forEach(this::updateFrom);
        return values;
    }

    /**
     * An empty value removes the space before it. A word with a value that no module gives is left out whole, so
     * "{a}/{b}hp" does not become "/hp".
     */
    String fill(String typed) {
        if (filled == null || !filled.typed().equals(typed)) {
            filled = new Filled(typed, fillBlanks(typed, values()));
        }
        return filled.text();
    }

    private String fillBlanks(String typed, Map<String, Object> shown) {
        String prompt = WORD_START
                .splitAsStream(typed)
                .filter(word -> BLANK.matcher(word)
                        .results()
                        .allMatch(blank -> declared.containsKey(blank.group(1)) && !absent.contains(blank.group(1))))
                .collect(Collectors.joining());
        StringBuilder text = new StringBuilder();
        Matcher blank = BLANK.matcher(prompt);
        int end = 0;
        for (; blank.find(); end = blank.end()) {
            String before = prompt.substring(end, blank.start());
            Object value = shown.getOrDefault(blank.group(1), "");
            text.append(value.equals("") ? before.stripTrailing() : before).append(value);
        }
        return text.append(prompt.substring(end)).toString().strip();
    }

    private void updateFrom(String message) {
        if (unparsed.remove(message)) {
            JsonNode body = parse(bodies.getOrDefault(message, ""));
            declared.forEach((name, value) -> {
                if (message.equals(messageOfPanel.get(value.panel()))) {
                    values.put(name, valueIn(body, value));
                    absent.remove(name);
                    if (!body.has(value.field())) {
                        absent.add(name);
                    }
                }
            });
        }
    }

    private static String valueIn(JsonNode body, PromptValue value) {
        String text = body.path(value.field()).asString("");
        boolean isShown = value.onlyWith().isEmpty()
                || !body.path(value.onlyWith()).asString("").isEmpty();
        return isShown && !text.isEmpty() ? text + value.suffix() : "";
    }

    /** An operator's panel may send any text, and that must not end the session. */
    private static JsonNode parse(String json) {
        try {
            return JsonMapper.shared().readTree(json);
        } catch (JacksonException e) {
            return MissingNode.getInstance();
        }
    }
}
