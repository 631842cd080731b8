package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import rowan.Problem;
import rowan.database.SqlSplitter;
import rowan.database.SqlStatement;
import rowan.protocol.text.Controls;

/** Gives {@code world.rename} the same result wherever it stands among the files. See docs/building/renaming.md. */
final class Renames {
    private static final Pattern RENAME = Pattern.compile("(?i)\\bworld\\s*\\.\\s*rename\\s*\\(");
    private static final Pattern TEXT_OR_COMMENT = Pattern.compile("'[^']*+'|--[^\\n]*+");

    /** Another call of the API, or a table, may depend on the statements before it. */
    private static final Pattern DEPENDENT = Pattern.compile("(?i)\\b(world|game)\\s*\\.\\s*+(?!rename\\b|exported\\b)"
            + "|\\b(FROM|JOIN)\\s*+(?!\\(\\s*VALUES\\b|generate_series\\b|unnest\\b)");

    /** It changes the source of the calls after it. */
    private static final Pattern EXPORTED = Pattern.compile("(?i)\\bworld\\s*\\.\\s*exported\\s*\\(");

    /** One run of the pending files. */
    interface Pass {
        void run(Consumer<String> warnings) throws SQLException;
    }

    private record Plan(String forwards, String warning) {}

    private Renames() {}

    /** In the order in which they run. */
    static List<MigrationFile> repeatable(List<MigrationFile> files) {
        return files.stream().filter(file -> file.version() == null).toList();
    }

    /** Runs the operator's files, and once more if it turns out that they say old keys and mean the new ones. */
    static void runFiles(Connection connection, List<MigrationFile> pending, Consumer<String> warnings, Pass pass)
            throws SQLException {
        if (pending.stream().noneMatch(Renames::renames)
                && Sql.column(connection, "SELECT 1 FROM engine.renames LIMIT 1")
                        .isEmpty()) {
            pass.run(warnings);
            return;
        }
        List<String> warned = new ArrayList<>();
        try {
            makeEarly(connection, Layer.OPERATOR, repeatable(pending), false);
            Savepoint start = connection.setSavepoint();
            pass.run(warned::add);
            List<Plan> plans = Sql.list(
                    connection,
                    "SELECT * FROM engine.plan_forwarding()",
                    row -> new Plan(row.getString("forwards"), row.getString("warning")));
            if (!plans.isEmpty()) {
                connection.rollback(start);
                warned.clear();
                plans.forEach(plan -> warned.add(Controls.clean(plan.warning())));
                Sql.column(
                        connection,
                        "SELECT set_config('rowan.forwards', ?, true)",
                        plans.get(0).forwards());
                pass.run(warned::add);
            }
            connection.releaseSavepoint(start);
        } finally {
            warned.forEach(warnings);
        }
    }

    /**
     * Runs the statements of these files that only rename.
     *
     * @param isFinal false while statements that should come before them have yet to run
     */
    static void makeEarly(Connection connection, Layer layer, List<MigrationFile> files, boolean isFinal)
            throws SQLException {
        List<MigrationFile> renaming = files.stream().filter(Renames::renames).toList();
        if (renaming.isEmpty() || layer == Layer.ENGINE) {
            return;
        }
        Sql.execute(connection, "SET LOCAL rowan.early_renames = " + (isFinal ? "'final'" : "'try'"));
        for (MigrationFile file : renaming) {
            FileMigration.enter(connection, layer, file);
            for (SqlStatement statement : SqlSplitter.split(file.text())) {
                if (canRunEarly(statement)) {
                    try {
                        Sql.execute(connection, statement.text());
                    } catch (SQLException e) {
                        throw new Problem(new SqlErrorReport(file, statement, e).describe(connection), e);
                    }
                }
            }
        }
        Sql.execute(connection, "SET LOCAL rowan.early_renames = ''; SET LOCAL rowan.exported_file = ''");
    }

    private static boolean renames(MigrationFile file) {
        return RENAME.matcher(file.text()).find();
    }

    private static boolean canRunEarly(SqlStatement statement) {
        String code = TEXT_OR_COMMENT.matcher(statement.text()).replaceAll(" ");
        return statement.startsWith("SELECT")
                && (RENAME.matcher(code).find() || EXPORTED.matcher(code).find())
                && !DEPENDENT.matcher(code).find();
    }
}
