package rowan.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import rowan.protocol.Output;
import rowan.rules.SessionRules;
import rowan.rules.SessionRules.PromptValue;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** The values that a prompt can show, read from the same data as a client's panels. */
final class Gauges {
    private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");
    private static final Pattern WORD_START = Pattern.compile("(?<=\\S)(?=\\s)");

    private final Map<String, PromptValue> declared;
    private final Map<String, String> messageOfPanel;
    private final Set<String> panels;
    private final Map<String, Object> values = new HashMap<>();

    Gauges(SessionRules rules) {
        declared = rules.promptValues();
        messageOfPanel = rules.panels();
        panels = declared.values().stream().map(PromptValue::panel).collect(Collectors.toUnmodifiableSet());
    }

    static boolean hasBlanks(String prompt) {
        return BLANK.matcher(prompt).find();
    }

    /** The panels that the values come from. */
    Set<String> panels() {
        return panels;
    }

    /** Returns the names of the values that this message holds. */
    List<String> read(Output.Data data) {
        List<String> names = new ArrayList<>();
        JsonNode body = null;
        for (Map.Entry<String, PromptValue> entry : declared.entrySet()) {
            if (data.name().equals(messageOfPanel.get(entry.getValue().panel()))) {
                body = body == null ? parse(data.json()) : body;
                values.put(entry.getKey(), valueIn(body, entry.getValue()));
                names.add(entry.getKey());
            }
        }
        return names;
    }

    boolean isEmpty(String name) {
        return values.getOrDefault(name, "").equals("");
    }

    Map<String, Object> values() {
        return values;
    }

    /**
     * An empty value removes the space before it. A word with a value that no module gives is left out whole, so
     * "{a}/{b}hp" does not become "/hp".
     */
    String fill(String typed) {
        String prompt = WORD_START
                .splitAsStream(typed)
                .filter(word -> BLANK.matcher(word).results().allMatch(blank -> declared.containsKey(blank.group(1))))
                .collect(Collectors.joining());
        StringBuilder filled = new StringBuilder();
        Matcher blank = BLANK.matcher(prompt);
        int end = 0;
        for (; blank.find(); end = blank.end()) {
            String before = prompt.substring(end, blank.start());
            Object value = values.getOrDefault(blank.group(1), "");
            filled.append(value.equals("") ? before.stripTrailing() : before).append(value);
        }
        return filled.append(prompt.substring(end)).toString().strip();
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
