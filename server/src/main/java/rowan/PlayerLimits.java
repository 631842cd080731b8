package rowan;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import rowan.database.DatabaseAddress;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/** Hands the rules those limits that they apply in SQL. */
final class PlayerLimits {
    private PlayerLimits() {}

    static void store(DatabaseAddress address, Limits limits) throws SQLException {
        try (Connection connection = address.connect();
                PreparedStatement statement = connection.prepareStatement("""
                        INSERT INTO engine.player_limits (most_letters, most_aliases) VALUES (?, ?)
                        ON CONFLICT (is_only_row)
                        DO UPDATE SET most_letters = excluded.most_letters, most_aliases = excluded.most_aliases""")) {
            statement.setInt(1, limits.of(Limit.LETTERS));
            statement.setInt(2, limits.of(Limit.ALIASES));
            statement.executeUpdate();
        }
    }
}
