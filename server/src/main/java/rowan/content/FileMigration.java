package rowan.content;

import java.io.IOException;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.List;
import java.util.function.Consumer;
import org.flywaydb.core.api.CoreMigrationType;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.executor.Context;
import org.flywaydb.core.api.executor.MigrationExecutor;
import org.flywaydb.core.api.resolver.ResolvedMigration;
import org.flywaydb.core.extensibility.MigrationType;
import org.flywaydb.core.internal.jdbc.Results;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;
import rowan.database.SqlSplitter;
import rowan.database.SqlStatement;
import rowan.protocol.text.Controls;

/**
 * A file as Flyway sees it. It runs its own statements, so that an error can name its exact line.
 *
 * @param renamesFirst the files whose renames are made before this one runs
 */
record FileMigration(
        Layer layer,
        MigrationFile file,
        List<MigrationFile> renamesFirst,
        DefaultPrivileges defaults,
        Consumer<String> warnings)
        implements ResolvedMigration, MigrationExecutor {
    private static final Logger LOG = LoggerFactory.getLogger(FileMigration.class);
    private static final String WARNING_CLASS = "01";

    @Override
    public List<Results> execute(Context context) throws SQLException {
        runOn(context.getConnection());
        return List.of();
    }

    /** Tells the database which file is running, for the precedence of what it defines. */
    static void enter(Connection connection, Layer layer, MigrationFile file) throws SQLException {
        Sql.column(connection, """
                SELECT set_config('search_path', 'public', true),
                       set_config('rowan.rename_calls', '', true),
                       set_config('rowan.layer', ?, true),
                       set_config('rowan.file', ?, true)""", layer.label(), file.name());
    }

    void runOn(Connection connection) throws SQLException {
        Renames.makeEarly(connection, layer, renamesFirst, file.version() == null);
        enter(connection, layer, file);
        List<SqlStatement> statements = SqlSplitter.split(file.text());
        boolean defines = layer == Layer.ENGINE || statements.stream().anyMatch(AppliedTexts::defines);
        String catalogBefore = defines ? "" : AppliedTexts.catalogMark(connection);
        for (SqlStatement statement : statements) {
            if (statement.controlsTransaction()) {
                throw new Problem(at(statement.line()) + statement.words().get(0) + " is not allowed in a migration."
                        + " Remove it: Rowan runs all pending files in one transaction.");
            }
            try {
                run(connection, statement);
            } catch (SQLException e) {
                throw new Problem(new SqlErrorReport(file, statement, e).describe(connection), e);
            } catch (IOException e) {
                throw new Problem(at(statement.line()) + e.getMessage(), e);
            }
        }
        boolean shapesSchema = defines || !AppliedTexts.catalogMark(connection).equals(catalogBefore);
        AppliedTexts.keep(connection, layer, file, shapesSchema);
    }

    private void run(Connection connection, SqlStatement sql) throws SQLException, IOException {
        if (sql.copiesIn()) {
            connection.unwrap(PGConnection.class).getCopyAPI().copyIn(sql.text(), new StringReader(sql.copyRows()));
            return;
        }
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            defaults.run(sql, () -> statement.execute(sql.text()));
            for (SQLWarning notice = statement.getWarnings(); notice != null; notice = notice.getNextWarning()) {
                String text = at(sql.line()) + Controls.clean(String.valueOf(notice.getMessage()));
                if (String.valueOf(notice.getSQLState()).startsWith(WARNING_CLASS)) {
                    warnings.accept(text);
                } else if (layer == Layer.OPERATOR) {
                    LOG.info("{}", text);
                }
            }
        }
    }

    private String at(int line) {
        return file.path() + ":" + line + ": ";
    }

    @Override
    public @Nullable MigrationVersion getVersion() {
        return file.version();
    }

    @Override
    public String getDescription() {
        return file.description();
    }

    @Override
    public String getScript() {
        return file.name();
    }

    @Override
    public Integer getChecksum() {
        return file.checksum();
    }

    @Override
    public MigrationType getType() {
        return CoreMigrationType.SQL;
    }

    @Override
    public String getPhysicalLocation() {
        return file.path();
    }

    @Override
    public MigrationExecutor getExecutor() {
        return this;
    }

    @Override
    public boolean checksumMatches(@Nullable Integer checksum) {
        return getChecksum().equals(checksum);
    }

    @Override
    public boolean checksumMatchesWithoutBeingIdentical(@Nullable Integer checksum) {
        return false;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }

    @Override
    public boolean shouldExecute() {
        return true;
    }
}
