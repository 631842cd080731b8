package rowan.bench;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;

/** Makes the bots' characters in bulk, logged out where they are to begin, so that they have only to log in. */
final class BotAccounts {
    private static final String CREATE = """
            WITH made AS MATERIALIZED (
                SELECT account.character_id, room
                FROM unnest(?::text[], ?::text[]) AS bots (name, room), engine.create_account(bots.name, ?) AS account
            )
            INSERT INTO offline_components (entity_id, place_id) SELECT character_id, world.id(room) FROM made""";

    private BotAccounts() {}

    static void create(Connection database, List<? extends Bot> bots, String passwordHash) throws SQLException {
        try (PreparedStatement insert = database.prepareStatement(CREATE)) {
            insert.setObject(1, names(bots));
            insert.setObject(2, bots.stream().map(Bot::roomKey).toArray(String[]::new));
            insert.setString(3, passwordHash);
            insert.executeUpdate();
        }
    }

    static String[] names(List<? extends Bot> bots) {
        return bots.stream().map(Bot::name).toArray(String[]::new);
    }
}
