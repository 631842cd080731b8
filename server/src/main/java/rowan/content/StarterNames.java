package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import rowan.Problem;

/** The names that the starter world takes by enabling modules, which content written for 0.1.0 may also use. */
record StarterNames(List<Name> names) {
    private static final String QUERY = """
            SELECT modules.name, own.name
            FROM engine.installed_modules AS modules, LATERAL (
                SELECT entry ->> 'name' FROM jsonb_array_elements(manifest -> 'verbs') AS entry
                UNION SELECT key FROM engine.messages_in(manifest)
                UNION SELECT name FROM engine.steps_declared_in(manifest)
                UNION SELECT key || suffix
                      FROM jsonb_object_keys(manifest -> 'components') AS key, unnest(ARRAY['', '_components']) AS suffix
                UNION SELECT jsonb_array_elements_text(manifest -> 'tables')) AS own (name)
            WHERE is_built_in AND manifest @> '{"opt_in": true}'
            ORDER BY 1, 2""";

    private static final Pattern CLASH = Pattern.compile("already|built.in|and so has|hidden verb");

    record Name(String module, String name) {
        boolean isIn(String message) {
            return Pattern.compile("(?:['\"]|` runs )" + Pattern.quote(name) + "\\b")
                    .matcher(message)
                    .find();
        }
    }

    /** Call it before the operator's files run. It has none unless this is a new starter world. */
    static StarterNames read(MigrationRun run) throws SQLException {
        Connection connection = run.connection();
        return new StarterNames(
                run.isSetUp() || MigrationRun.worldOf(connection).orElseThrow() != BundledWorld.STARTER
                        ? List.of()
                        : Sql.list(connection, QUERY, row -> new Name(row.getString(1), row.getString(2))));
    }

    /** Adds the remedy, if the files failed because they use one of these names. */
    Problem explain(Problem failure) {
        String message = String.valueOf(failure.getMessage());
        return names.stream()
                .filter(own -> CLASH.matcher(message).find() && own.isIn(message))
                .findFirst()
                .map(own -> new Problem(
                        message + "\nThe starter world enables the module " + own.module() + ", which has the name '"
                                + own.name() + "'. To keep yours, start with --world " + BundledWorld.PLAIN_STARTER
                                + " on a new database or --data folder.",
                        failure))
                .orElse(failure);
    }
}
