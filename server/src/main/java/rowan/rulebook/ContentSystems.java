package rowan.rulebook;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import rowan.narration.Template;
import rowan.protocol.Output;
import rowan.rules.GameSystem;
import rowan.rules.RuleSet;

/** Reads the systems that content has added, with their messages. */
final class ContentSystems {
    private static final String SYSTEMS = "SELECT * FROM system_components ORDER BY name COLLATE \"C\"";
    /** An event without a message gets an empty one. */
    private static final String MESSAGES = """
            SELECT name, actor, target, others, purpose, is_refusal FROM message_components
            UNION ALL
            SELECT name, '', '', '', 'story', false FROM event_components
            WHERE name NOT IN (SELECT name FROM message_components)""";

    private ContentSystems() {}

    static RuleSet read(TolerantReader rows, Set<String> takenMessages) throws SQLException {
        List<GameSystem> systems = new ArrayList<>();
        rows.each(
                "system",
                SYSTEMS,
                row -> systems.add(GameSystem.ofCall(
                        row.getString("name"),
                        GameSystem.Phase.valueOf(row.getString("phase").toUpperCase(Locale.ROOT)),
                        TolerantReader.texts(row, "reads"),
                        row.getLong("every_ms"),
                        row.getString("due") == null
                                ? ""
                                : ContentSql.forDriver(row.getString("name"), row.getString("due")),
                        row.getBoolean("dispensable"),
                        Objects.requireNonNullElse(row.getString("replaces"), ""),
                        ContentSql.forDriver(row.getString("name"), row.getString("sql")))));
        Map<String, RuleSet.Message> messages = new HashMap<>();
        Map<String, String> refusals = new HashMap<>();
        rows.each("message", MESSAGES, row -> {
            String name = row.getString("name");
            if (takenMessages.contains(name)) {
                throw new IllegalArgumentException("Rowan has a message of that name");
            } else if (row.getBoolean("is_refusal")) {
                refusals.put(name, parsed(row.getString("actor")));
            } else {
                messages.put(
                        name,
                        new RuleSet.Message(
                                parsed(row.getString("actor")),
                                parsed(row.getString("target")),
                                parsed(row.getString("others")),
                                Output.Purpose.valueOf(row.getString("purpose").toUpperCase(Locale.ROOT))));
            }
        });
        return new RuleSet("Content", List.of(), systems, messages, refusals, Map.of());
    }

    static Map<String, Rulebook.SystemState> states(TolerantReader rows) throws SQLException {
        Map<String, Rulebook.SystemState> states = new HashMap<>();
        rows.each(
                "state of",
                "SELECT system, revision, stays_off FROM engine.system_states",
                row -> states.put(
                        row.getString("system"),
                        new Rulebook.SystemState(row.getLong("revision"), row.getBoolean("stays_off"))));
        return states;
    }

    private static String parsed(String template) {
        Template.styled(template);
        return template;
    }
}
