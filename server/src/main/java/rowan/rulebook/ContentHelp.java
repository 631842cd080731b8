package rowan.rulebook;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rowan.parser.Words;
import rowan.rules.RuleSet;

/** Reads the help topics that content has added, as a set whose topics are keyed "name|alias|alias". */
public final class ContentHelp {
    /** The title of that set. Its topics are plain text, never markup. */
    public static final String TITLE = "Topics";

    private ContentHelp() {}

    static RuleSet read(Connection connection) throws SQLException {
        Map<String, String> topics = new LinkedHashMap<>();
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT * FROM help_components ORDER BY topic COLLATE \"C\"")) {
            while (row.next()) {
                String names = Stream.concat(Stream.of(row.getString("topic")), Stream.of((String[])
                                row.getArray("aliases").getArray()))
                        .map(Words::fold)
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .collect(Collectors.joining("|"));
                if (!names.isEmpty()) {
                    topics.merge(names, row.getString("text"), (first, second) -> first + "\n\n" + second);
                }
            }
        }
        return new RuleSet(TITLE, List.of(), List.of(), Map.of(), Map.of(), topics);
    }
}
