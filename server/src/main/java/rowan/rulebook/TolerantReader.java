package rowan.rulebook;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.SqlErrors;

/** Reads definitions one at a time, so that a broken one is logged, once, and costs only itself. */
final class TolerantReader {
    private static final Logger LOG = LoggerFactory.getLogger(TolerantReader.class);

    private final Connection connection;
    private final Predicate<String> isLoggedAlready;
    private final Set<String> faults = new HashSet<>();

    /** Throws an unchecked exception, whose message is the reason, to leave its row out. */
    interface Reader {
        void read(ResultSet row) throws SQLException;
    }

    TolerantReader(Connection connection, Set<String> loggedBefore) {
        this(connection, loggedBefore::contains);
    }

    private TolerantReader(Connection connection, Predicate<String> isLoggedAlready) {
        this.connection = connection;
        this.isLoggedAlready = isLoggedAlready;
    }

    static TolerantReader quiet(Connection connection) {
        return new TolerantReader(connection, fault -> true);
    }

    /** The query's first column names each row. */
    void each(String what, String query, Reader reader) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query);
                ResultSet row = statement.executeQuery()) {
            while (row.next()) {
                try {
                    reader.read(row);
                } catch (RuntimeException e) {
                    log("The " + what + " " + row.getString(1) + " is left out: " + e.getMessage());
                }
            }
        }
    }

    /**
     * The same for a module's query, which may itself fail. Returns whether it ran.
     *
     * @param what empty if a failure is not to be logged
     */
    boolean attempt(String what, String query, Reader reader) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("SAVEPOINT attempt");
            try {
                each(what, query, reader);
                statement.execute("RELEASE attempt");
                return true;
            } catch (SQLException e) {
                statement.execute("ROLLBACK TO attempt; RELEASE attempt");
                if (!what.isEmpty()) {
                    log("The query for the " + what + " has failed: " + SqlErrors.describe(e));
                }
                return false;
            }
        }
    }

    static List<String> column(Connection connection, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        quiet(connection).each("row", query, row -> values.add(row.getString(1)));
        return values;
    }

    private void log(String fault) {
        if (faults.add(fault) && !isLoggedAlready.test(fault)) {
            LOG.warn("{}", fault);
        }
    }

    Set<String> faults() {
        return faults;
    }

    static List<String> texts(ResultSet row, String column) throws SQLException {
        return Arrays.stream((String[]) row.getArray(column).getArray())
                .filter(Objects::nonNull)
                .toList();
    }
}
