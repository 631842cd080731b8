package rowan.rulebook;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.narration.Wording;
import rowan.rules.RuleSet;
import tools.jackson.databind.json.JsonMapper;

/** Reads the words that content has given to built-in messages. */
public final class ContentWording {
    private static final Logger LOG = LoggerFactory.getLogger(ContentWording.class);
    private static final String READ = "SELECT *, engine.wording_fault(own) AS fault FROM wording_components AS own";
    private static final String PUBLISH = """
            WITH built_in AS (
                SELECT key, nullif(value ->> 'actor', '') AS actor, nullif(value ->> 'target', '') AS target,
                       nullif(value ->> 'others', '') AS others
                FROM jsonb_each(?::jsonb)
            ),
            gone AS (
                DELETE FROM game.messages WHERE key NOT IN (SELECT key FROM built_in)
            )
            INSERT INTO game.messages SELECT * FROM built_in EXCEPT SELECT * FROM game.messages
            ON CONFLICT (key) DO UPDATE SET actor = excluded.actor, target = excluded.target, others = excluded.others""";

    private Set<String> loggedFaults = Set.of();

    ContentWording() {}

    /** Copies the built-in wording and names to the database, where content's are checked against them. */
    public static void publish(Connection connection, List<RuleSet> builtIn) throws SQLException {
        Map<String, RuleSet.Message> messages = new HashMap<>();
        for (RuleSet feature : builtIn) {
            messages.putAll(feature.messages());
            feature.refusals().forEach((key, text) -> messages.put(key, new RuleSet.Message(text, "", "", null)));
        }
        try (PreparedStatement statement = connection.prepareStatement(PUBLISH)) {
            statement.setString(1, JsonMapper.shared().writeValueAsString(messages));
            statement.execute();
        }
        BuiltInNames.publish(connection, builtIn);
    }

    /** Wording that no longer fits its message, as after an upgrade, is logged and left out. */
    RuleSet read(Connection connection) throws SQLException {
        Map<String, RuleSet.Message> messages = new HashMap<>();
        Set<String> faults = new HashSet<>();
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(READ)) {
            while (row.next()) {
                String fault = row.getString("fault");
                if (fault == null) {
                    messages.put(
                            row.getString("message"),
                            new RuleSet.Message(
                                    words(row.getString("actor")),
                                    words(row.getString("target")),
                                    words(row.getString("others")),
                                    null));
                } else if (faults.add(fault) && !loggedFaults.contains(fault)) {
                    LOG.warn("A call of world.wording is ignored: {}", fault);
                }
            }
        }
        loggedFaults = faults;
        return new RuleSet(Wording.REWORDING, List.of(), List.of(), messages, Map.of(), List.of(), Map.of());
    }

    /** In a feature an empty template is one not given, and a blank one says nothing. */
    private static String words(@Nullable String column) {
        return column == null ? "" : column + " ";
    }
}
