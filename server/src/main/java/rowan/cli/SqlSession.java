package rowan.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;
import org.postgresql.util.PSQLWarning;
import org.postgresql.util.ServerErrorMessage;
import picocli.CommandLine;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;
import rowan.database.SqlStatement;

/** The connection of one {@code rowan sql} run: it executes statements and prints what comes back. */
final class SqlSession implements AutoCloseable {
    private final BaseConnection connection;
    private final String linePrefix;
    private final RowFormat format;
    private final PrintWriter out;
    private final PrintWriter err;
    /** Without it, a statement would go on to commit after Ctrl-C. */
    private final Thread cancelAtExit = new Thread(this::cancel);

    private int statementsKept;
    private int statementsRun;
    private boolean printedRows;

    SqlSession(DatabaseAddress address, String linePrefix, RowFormat format, CommandLine command) throws SQLException {
        Properties properties = new Properties();
        properties.setProperty("ApplicationName", "rowan sql");
        properties.setProperty("preferQueryMode", "extendedForPrepared");
        properties.setProperty("maxResultBuffer", "10percent");
        this.connection = address.connect(properties).unwrap(BaseConnection.class);
        this.linePrefix = linePrefix;
        this.format = format;
        this.out = command.getOut();
        this.err = command.getErr();
        Runtime.getRuntime().addShutdownHook(cancelAtExit);
    }

    /** Opens a transaction that {@link #finish} commits. */
    void begin() throws SQLException {
        connection.setAutoCommit(false);
    }

    void execute(SqlStatement sql) {
        try {
            if (sql.copiesIn()) {
                confirm(sql, connection.getCopyAPI().copyIn(sql.text(), new StringReader(sql.copyRows())));
            } else if (sql.copiesOut()) {
                connection.getCopyAPI().copyOut(sql.text(), out);
                printedRows = true;
            } else {
                query(sql);
            }
        } catch (SQLException e) {
            String cause = String.valueOf(e.getMessage()).startsWith("Result set exceeded maxResultBuffer")
                    ? "the result is too large to hold. Add a LIMIT, or stream it with COPY (…) TO STDOUT."
                    : SqlErrors.describe(e);
            throw new Problem(linePrefix + sql.lineOf(e) + ": " + cause + outcome(), e);
        } catch (IOException e) {
            throw new Problem(linePrefix + sql.line() + ": " + e.getMessage() + outcome(), e);
        }
        out.flush();
        statementsRun++;
        if (!inTransaction()) {
            statementsKept = statementsRun;
        }
    }

    void finish() throws SQLException {
        if (!connection.getAutoCommit()) {
            try {
                connection.commit();
            } catch (SQLException e) {
                throw new Problem("at commit: " + SqlErrors.describe(e) + outcome(), e);
            }
        } else if (inTransaction()) {
            throw new Problem("The input ended inside a transaction, which was rolled back. End it with COMMIT.");
        }
        if (format == RowFormat.JSON && !printedRows) {
            out.println("[]");
        }
    }

    private void query(SqlStatement sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            boolean hasRows;
            try {
                hasRows = statement.execute(sql.text());
            } finally {
                printNotices(statement.getWarnings());
            }
            if (hasRows) {
                try (ResultSet rows = statement.getResultSet()) {
                    format.print(rows, out);
                }
                printedRows = true;
            } else {
                confirm(sql, statement.getLargeUpdateCount());
            }
        }
    }

    /** Prints a status line, in table format only: programs that read csv or json want only rows. */
    private void confirm(SqlStatement sql, long rows) {
        if (format == RowFormat.TABLE && !sql.words().isEmpty()) {
            String verb = sql.words().get(0);
            out.println(
                    switch (verb) {
                        case "INSERT", "UPDATE", "DELETE", "MERGE", "COPY" -> verb + " " + rows;
                        case "WITH" -> "CHANGED " + rows;
                        default -> verb;
                    });
        }
    }

    private void printNotices(@Nullable SQLWarning first) {
        for (SQLWarning notice = first; notice != null; notice = notice.getNextWarning()) {
            ServerErrorMessage fields = notice instanceof PSQLWarning own ? own.getServerErrorMessage() : null;
            if (fields != null) {
                err.println(fields.getSeverity() + ": " + SqlErrors.describe(fields));
            }
        }
    }

    /** What became of the statements before a failed one. */
    private String outcome() {
        String kept = statementsKept == 0 ? "" : "\nEarlier statements have taken effect.";
        return kept + (statementsRun > statementsKept ? "\nThe transaction was rolled back." : "");
    }

    private boolean inTransaction() {
        return connection.getTransactionState() != TransactionState.IDLE;
    }

    private void cancel() {
        try {
            connection.cancelQuery();
        } catch (SQLException e) {
            err.println("rowan: the statement may still be running: " + e.getMessage());
        }
    }

    @Override
    public void close() throws SQLException {
        try (connection) {
            Runtime.getRuntime().removeShutdownHook(cancelAtExit);
        } catch (IllegalStateException exiting) {
            // The hook is running, and is why the statement ended.
        }
    }
}
