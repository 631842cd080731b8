package rowan.rulebook;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads definitions one at a time, so that a broken one is logged, once, and costs only itself. */
final class TolerantReader {
    private static final Logger LOG = LoggerFactory.getLogger(TolerantReader.class);

    private final Connection connection;
    private final Set<String> loggedBefore;
    private final Set<String> faults = new HashSet<>();

    /** Throws an unchecked exception, whose message is the reason, to leave its row out. */
    interface Reader {
        void read(ResultSet row) throws SQLException;
    }

    TolerantReader(Connection connection, Set<String> loggedBefore) {
        this.connection = connection;
        this.loggedBefore = loggedBefore;
    }

    /** The query's first column names each row. */
    void each(String what, String query, Reader reader) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            while (row.next()) {
                try {
                    reader.read(row);
                } catch (RuntimeException e) {
                    String fault = "The " + what + " " + row.getString(1) + " is left out: " + e.getMessage();
                    if (faults.add(fault) && !loggedBefore.contains(fault)) {
                        LOG.warn("{}", fault);
                    }
                }
            }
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
