package rowan.rulebook;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rowan.rules.GameSystem;
import rowan.rules.GameSystem.Phase;
import rowan.rules.RuleSet;
import tools.jackson.databind.json.JsonMapper;

/** Copies the names of the built-in actions and events to the database, where content's rules are checked. */
final class BuiltInNames {
    private static final String PUBLISH = """
            WITH built_in AS (SELECT key AS name, value::boolean AS is_action FROM jsonb_each(?::jsonb)),
            gone AS (DELETE FROM engine.built_in_kinds WHERE name NOT IN (SELECT name FROM built_in))
            INSERT INTO engine.built_in_kinds SELECT * FROM built_in EXCEPT SELECT * FROM engine.built_in_kinds
            ON CONFLICT (name) DO UPDATE SET is_action = excluded.is_action""";

    private BuiltInNames() {}

    static void publish(Connection connection, List<RuleSet> builtIn) throws SQLException {
        Map<String, Boolean> isAction = new HashMap<>();
        for (RuleSet feature : builtIn) {
            feature.verbs().forEach(verb -> isAction.put(verb.name(), true));
            for (GameSystem system : feature.systems()) {
                boolean readsActions = system.phase() == Phase.GUARD || system.phase() == Phase.VERB;
                system.reads().forEach(kind -> isAction.merge(kind, readsActions, Boolean::logicalOr));
            }
        }
        try (PreparedStatement statement = connection.prepareStatement(PUBLISH)) {
            statement.setString(1, JsonMapper.shared().writeValueAsString(isAction));
            statement.execute();
        }
    }
}
