package rowan.backup;

import java.io.IOException;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.postgresql.PGConnection;
import rowan.content.AppliedTexts;
import rowan.content.DefaultPrivileges;
import rowan.content.Sql;
import rowan.database.SessionSettings;
import rowan.database.SqlErrors;
import rowan.database.SqlSplitter;
import rowan.database.SqlStatement;

/**
 * Rebuilds a schema by running again the migrations in {@code migrations.texts} that changed it. The rows that they
 * write are discarded afterwards. A content statement may fail, e.g. if it needs something made in play, and is then
 * skipped. So is a built-in statement that only writes rows: no manifest is read, so a module's components are unknown.
 */
final class Replay {
    private static final String FILES = """
            SELECT position, layer, name, ran_at IS DISTINCT FROM lag(ran_at) OVER (ORDER BY position)
            FROM migrations.texts WHERE shapes_schema ORDER BY position""";
    private static final String BEGIN_FILE = """
            SELECT text, set_config('search_path', 'public', true), set_config('rowan.layer', layer, true),
                   set_config('rowan.file', name, true)
            FROM migrations.texts WHERE position = ?::bigint""";
    /** Runs deferred constraint checks, as the original commit did. A table with pending checks cannot be altered. */
    private static final String RUN_CHECKS = "SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED";
    /** A role, an extension, a schema or an enum that is there already. */
    private static final Set<String> DUPLICATES = Set.of("42710", "42P06");

    private record File(String position, String layer, String name, boolean beginsRun) {}

    private final Connection connection;
    private final DefaultPrivileges defaults;
    private final List<String> failures = new ArrayList<>();

    private Replay(Connection connection, DefaultPrivileges defaults) {
        this.defaults = defaults;
        this.connection = connection;
    }

    /** Returns the definitions that failed, and why. */
    static List<String> run(Connection connection, DefaultPrivileges defaults) throws SQLException {
        Replay replay = new Replay(connection, defaults);
        for (File file : Sql.list(
                connection,
                FILES,
                row -> new File(row.getString(1), row.getString(2), row.getString(3), row.getBoolean(4)))) {
            if (file.beginsRun()) {
                replay.forgetSession();
            }
            replay.run(file);
        }
        replay.forgetSession();
        return replay.failures.stream().distinct().toList();
    }

    private void forgetSession() throws SQLException {
        String name = Sql.column(connection, "SHOW application_name").get(0);
        Sql.execute(connection, "RESET ROLE; RESET ALL; DISCARD TEMP");
        Sql.column(connection, "SELECT set_config('application_name', ?, false)", name);
        SessionSettings.apply(connection);
        BackupConnections.applySettings(connection);
    }

    private void run(File file) throws SQLException {
        List<SqlStatement> statements = SqlSplitter.split(
                Sql.column(connection, BEGIN_FILE, file.position()).get(0));
        if (BackupConnections.attempt(connection, () -> execute(statements)).isEmpty()) {
            return;
        }
        for (SqlStatement statement : statements) {
            Optional<SQLException> failure = BackupConnections.attempt(connection, () -> execute(List.of(statement)));
            if (failure.isEmpty()
                    || !AppliedTexts.defines(statement)
                    || DUPLICATES.contains(String.valueOf(failure.get().getSQLState()))) {
                continue;
            }
            if (file.layer().equals("engine")) {
                throw failure.get();
            }
            String cause = SqlErrors.describe(failure.get()).split("\n", 2)[0];
            failures.add(file.name() + ":" + statement.line() + ": " + cause);
        }
    }

    private void execute(List<SqlStatement> statements) throws SQLException {
        for (SqlStatement statement : statements) {
            if (statement.copiesIn()) {
                copy(statement);
            } else if (!statement.controlsTransaction()) {
                defaults.run(statement, () -> Sql.execute(connection, statement.text()));
            }
        }
        Sql.execute(connection, RUN_CHECKS);
    }

    private void copy(SqlStatement statement) throws SQLException {
        try {
            connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyIn(statement.text(), new StringReader(statement.copyRows()));
        } catch (IOException e) {
            throw new SQLException(e);
        }
    }
}
