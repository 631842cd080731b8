package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.util.ServerErrorMessage;
import rowan.database.SqlErrors;
import rowan.database.SqlStatement;

/** A statement that failed, explained to someone who may never have seen an error of PostgreSQL's. */
record SqlErrorReport(MigrationFile file, SqlStatement statement, SQLException failure) {
    private static final Pattern NO_FUNCTION =
            Pattern.compile("function (?:(\\w+)\\.)?(\\w+)\\((.*)\\) does not exist");
    private static final Pattern NO_TABLE = Pattern.compile("relation \"(.+)\" does not exist");
    private static final Pattern ARGUMENT = Pattern.compile("(\\w+) =>");
    private static final String FUNCTIONS = " FROM pg_proc WHERE pronamespace = to_regnamespace(?)";

    /** @param line the line to blame */
    record Advice(int line, String hint) {}

    /** Ends the failed transaction, since finding the nearest name takes queries. */
    String describe(Connection connection) {
        Optional<ServerErrorMessage> fields = SqlErrors.fields(failure);
        Optional<Advice> advice = fields.flatMap(error ->
                SyntaxHints.advise(statement, error, statement.lineOf(failure)).or(() -> lookUp(connection, error)));
        String cause = SqlErrors.describe(failure);
        return file.path() + ":" + advice.map(Advice::line).orElseGet(() -> statement.lineOf(failure)) + ": "
                + advice.map(better -> cause.replaceFirst("(?s)\n  Hint: .*", "") + "\n  Hint: " + better.hint())
                        .orElse(cause);
    }

    private Optional<Advice> lookUp(Connection connection, ServerErrorMessage error) {
        String message = String.valueOf(error.getMessage());
        Matcher function = NO_FUNCTION.matcher(message);
        Matcher table = NO_TABLE.matcher(message);
        try {
            connection.unwrap(BaseConnection.class).rollback();
            if (function.matches()) {
                return adviseOnCall(connection, function.group(1), function.group(2), function.group(3));
            } else if (table.matches()) {
                String tables = "SELECT oid::regclass::text FROM pg_class WHERE relkind IN ('r', 'v')";
                return nearest(connection, table.group(1), Sql.column(connection, tables))
                        .map(name -> here("Did you mean " + name + "?"));
            } else if (message.matches("schema \"\\w+\" does not exist")) {
                return nearest(connection, message.split("\"", -1)[1], List.of("world", "game"))
                        .map(name -> here("Did you mean " + name + "?"));
            }
        } catch (SQLException e) {
            failure.addSuppressed(e);
        }
        return "55P03".equals(error.getSQLState())
                ? Optional.of(here("Another transaction, perhaps one left open in an SQL tool, holds what this needs."))
                : Optional.empty();
    }

    private Optional<Advice> adviseOnCall(
            Connection connection, @Nullable String written, String name, String arguments) throws SQLException {
        String schema = Objects.requireNonNullElse(written, "world");
        List<String> names = Sql.column(connection, "SELECT proname::text" + FUNCTIONS, schema);
        if (written == null || !names.contains(name)) {
            return (names.contains(name) ? Optional.of(name) : nearest(connection, name, names))
                    .map(meant -> here("Did you mean " + schema + "." + meant + "?"));
        }
        String named = FUNCTIONS + " AND proname = ?";
        List<String> valid = Sql.column(connection, "SELECT unnest(proargnames)" + named, schema, name);
        String signatures = String.join(
                ") or (",
                Sql.column(connection, "SELECT pg_get_function_identity_arguments(oid)" + named, schema, name));
        String usage = "%s.%s takes (%s).".formatted(schema, name, signatures);
        for (Matcher given = ARGUMENT.matcher(arguments); given.find(); ) {
            String argument = given.group(1);
            if (!valid.contains(argument)) {
                Matcher place =
                        Pattern.compile("(?i)\\b" + argument + "\\s*(=>|:=)").matcher(statement.text());
                return Optional.of(new Advice(
                        place.find() ? statement.lineAt(place.start()) : statement.lineOf(failure),
                        "There is no argument '" + argument + "'. "
                                + nearest(connection, argument, valid)
                                        .map(meant -> "Did you mean '" + meant + "'? ")
                                        .orElse("")
                                + usage));
            }
        }
        return Optional.of(here(usage));
    }

    private Advice here(String hint) {
        return new Advice(statement.lineOf(failure), hint);
    }

    private static Optional<String> nearest(Connection connection, String word, List<String> among)
            throws SQLException {
        String sql = "SELECT name FROM engine.nearest(?, string_to_array(?, ',')) AS name WHERE name IS NOT NULL";
        return Sql.column(connection, sql, word, String.join(",", among)).stream()
                .findFirst();
    }
}
