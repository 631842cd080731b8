package rowan.bench;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * How far the world has come.
 *
 * @param busyMs the time that sessions have spent in transactions, nearly all of it in ticks
 * @param rounds of the fights in the wilds
 */
record Progress(double busyMs, double rounds) {
    static Progress read(Connection database, Wilds wilds) throws SQLException {
        double rounds = wilds.rounds(database);
        try (Statement statement = database.createStatement();
                ResultSet row = statement.executeQuery("SELECT active_time + idle_in_transaction_time "
                        + "FROM pg_stat_database WHERE datname = current_database()")) {
            row.next();
            return new Progress(row.getDouble(1), rounds);
        }
    }

    Progress since(Progress earlier) {
        return new Progress(busyMs - earlier.busyMs, rounds - earlier.rounds);
    }
}
