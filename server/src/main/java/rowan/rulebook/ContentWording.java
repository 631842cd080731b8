package rowan.rulebook;

import java.sql.Connection;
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

/** Reads the words that content has given to built-in messages. */
final class ContentWording {
    private static final Logger LOG = LoggerFactory.getLogger(ContentWording.class);
    private static final String READ = "SELECT *, engine.wording_fault(own) AS fault FROM wording_components AS own";

    private Set<String> loggedFaults = Set.of();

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
        return new RuleSet(Wording.REWORDING, List.of(), List.of(), messages, Map.of(), Map.of());
    }

    /** In a rule set, an empty template keeps the usual words, and one of spaces shows nothing. */
    private static String words(@Nullable String column) {
        return column == null ? "" : column + " ";
    }
}
