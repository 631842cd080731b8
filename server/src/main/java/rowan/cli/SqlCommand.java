package rowan.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rowan.Problem;
import rowan.database.Database;
import rowan.database.SqlErrors;
import rowan.database.SqlSplitter;
import rowan.database.SqlStatement;
import rowan.database.SqlText;

@Command(
        name = "sql",
        description = {
            "Runs SQL against the world, from standard input by default.",
            "As in psql, -c is one transaction, and elsewhere each statement commits by itself unless you BEGIN."
                    + " The first error ends the run."
        })
@SuppressWarnings("NullAway.Init")
final class SqlCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DatabaseOptions databaseOptions;

    @Mixin
    private ContentOptions contentOptions;

    @Option(
            names = {"-c", "--command"},
            paramLabel = "TEXT",
            description = "The SQL to run.")
    private @Nullable String command;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A file of SQL, or - for standard input.")
    private @Nullable Path file;

    @Option(names = "--format", paramLabel = "table|csv|json", description = "How rows are printed (default: table).")
    private RowFormat format = RowFormat.TABLE;

    @Option(
            names = {"-1", "--single-transaction"},
            description = "Keep all of the statements or none.")
    private boolean singleTransaction;

    @Override
    public void run() {
        if (command != null && file != null) {
            throw new ParameterException(spec.commandLine(), "Give either -c or a file, not both.");
        }
        if (command != null) {
            List<SqlStatement> statements = SqlSplitter.split(command);
            // One statement is atomic anyway, and may be one such as VACUUM that no transaction can hold.
            singleTransaction |=
                    statements.size() > 1 && statements.stream().noneMatch(SqlStatement::controlsTransaction);
            run("line ", session -> statements.forEach(session::execute));
        } else if (file != null && !file.toString().equals("-")) {
            List<SqlStatement> statements = SqlSplitter.split(SqlText.read(file, file.toString()));
            run(file + ":", session -> statements.forEach(session::execute));
        } else {
            run("line ", session -> StatementStream.read(System.in, session::execute));
        }
    }

    private void run(String linePrefix, Script script) {
        try (Database database = databaseOptions.openForCommand()) {
            contentOptions.migrateIfNew(database.address());
            try (var session = new SqlSession(database.address(), linePrefix, format, spec.commandLine())) {
                if (singleTransaction) {
                    session.begin();
                }
                script.feed(session);
                session.finish();
            }
        } catch (SQLException e) {
            throw new Problem(SqlErrors.describe(e), e);
        } catch (IOException e) {
            throw new Problem("Cannot read standard input: " + e.getMessage(), e);
        }
    }

    private interface Script {
        void feed(SqlSession session) throws IOException;
    }
}
