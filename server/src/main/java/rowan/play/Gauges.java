package rowan.play;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rowan.protocol.Output;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The values that a prompt can show, read from the same data as a client's panels. */
final class Gauges {
    static final Set<String> PANELS = Set.of("vitals", "status");

    private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");
    private static final Map<String, String> VITALS = Map.of(
            "health", "hp",
            "max_health", "maxhp",
            "shield", "shield",
            "max_shield", "maxshield",
            "mana", "mp",
            "max_mana", "maxmp",
            "xp", "xp",
            "max_xp", "maxxp");

    private final Map<String, Object> values = new HashMap<>();

    static boolean hasBlanks(String prompt) {
        return BLANK.matcher(prompt).find();
    }

    void read(Output.Data data) {
        if (data.name().equals("Char.Vitals")) {
            JsonNode vitals = JsonMapper.shared().readTree(data.json());
            VITALS.forEach(
                    (blank, field) -> values.put(blank, vitals.path(field).asString("")));
        } else if (data.name().equals("Char.Status")) {
            JsonNode status = JsonMapper.shared().readTree(data.json());
            values.put("level", status.path("level").asString(""));
            values.put("coins", status.path("coins").asString(""));
            values.put("foe", status.path("enemy").asString(""));
            values.put("foe_health", hasFoe() ? status.path("enemypct").asString("") + "%" : "");
        }
    }

    boolean hasFoe() {
        return !values.getOrDefault("foe", "").equals("");
    }

    Map<String, Object> values() {
        return values;
    }

    /** A blank that is empty takes the space before it away. */
    String fill(String prompt) {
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
}
