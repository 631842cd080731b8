package rowan.rulebook;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.rules.ContentPattern;
import rowan.rules.Feature;
import rowan.rules.Slot;
import rowan.rules.Verb;

/** Reads what content adds to the grammar: verbs that only triggers answer, and more patterns for built-in verbs. */
final class ContentVerbs {
    private static final Logger LOG = LoggerFactory.getLogger(ContentVerbs.class);
    private static final Slot CLAIMED =
            new Slot(Slot.Among.ANYTHING, false, Slot.Claim.THING, "", false, "", false, false);

    private ContentVerbs() {}

    static Feature read(Connection connection, Rulebook builtIn) throws SQLException {
        List<Verb> verbs = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT * FROM game.simple_verbs ORDER BY list_order, name")) {
            while (row.next()) {
                String name = row.getString("name");
                List<String> patterns =
                        List.of((String[]) row.getArray("patterns").getArray());
                if (builtIn.knows(name)) {
                    LOG.warn("The verb {} is left out, because Rowan has an action or event of that name", name);
                } else {
                    verbs.add(new Verb(
                            name, patterns, CLAIMED, CLAIMED, false, false, help(patterns, row.getString("help"))));
                }
            }
        }
        return new Feature(
                "Trying", verbs, List.of(), Map.of(), Map.of(), List.of(), Map.of(), "", patterns(connection, builtIn));
    }

    private static List<ContentPattern> patterns(Connection connection, Rulebook builtIn) throws SQLException {
        List<ContentPattern> patterns = new ArrayList<>();
        for (Feature feature : builtIn.features()) {
            if (feature.verbsFrom().isEmpty()) {
                continue;
            }
            try (PreparedStatement statement = connection.prepareStatement(feature.verbsFrom());
                    ResultSet row = statement.executeQuery()) {
                while (row.next()) {
                    patterns.add(new ContentPattern(
                            row.getString("pattern"), row.getString("verb"), row.getString("detail")));
                }
            }
        }
        return patterns;
    }

    /** "`knock on` THING", from the pattern "knock on|at {object}". */
    private static String help(List<String> patterns, String text) {
        String usage = patterns.stream()
                .map(pattern -> pattern.replaceAll("\\|\\S+", "")
                        .replaceAll("\\{(object|target)}", "THING")
                        .replace("{text}", "WORDS")
                        .replaceAll("(?<!\\S)(?!THING|WORDS)\\S+", "`$0`"))
                .collect(Collectors.joining(" or "));
        return usage + "\n" + (text.isEmpty() ? "Some things answer to this. Try it and see." : text) + "\n";
    }
}
