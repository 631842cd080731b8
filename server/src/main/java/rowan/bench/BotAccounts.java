package rowan.bench;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** Makes the bots' characters in bulk, logged out where they are to begin, so that they have only to log in. */
final class BotAccounts {
    private static final String ADD = """
            WITH bots AS (SELECT * FROM unnest(?::bigint[], ?::text[]) AS bots (id, name)),
            labelled AS (UPDATE entities SET label = name FROM bots WHERE entities.id = bots.id),
            named AS (INSERT INTO name_components (entity_id, name, pronoun) SELECT id, name, 'they' FROM bots),
            nouns AS (INSERT INTO noun_components (entity_id, words) SELECT id, ARRAY[lower(name)] FROM bots)
            INSERT INTO accounts (name, password_hash, character_id) SELECT name, ?, id FROM bots""";
    private static final String PLACE = """
            INSERT INTO offline_components (entity_id, place_id)
            SELECT character_id, world.id(room)
            FROM unnest(?::text[], ?::text[]) AS bots (bot, room) JOIN accounts ON name = bot""";

    private BotAccounts() {}

    /** The first is made as a sign-up makes it, and the others are copies. */
    static void create(Connection database, List<? extends Bot> bots, String passwordHash) throws SQLException {
        if (bots.isEmpty()) {
            return;
        }
        long first = Copies.id(
                database,
                "SELECT character_id FROM engine.create_account('" + bots.get(0).name() + "', ?)",
                passwordHash);
        List<? extends Bot> others = bots.subList(1, bots.size());
        if (!others.isEmpty()) {
            Long[] ids = Copies.make(database, first, others.size(), "name", "noun");
            Copies.run(database, ADD, ids, names(others), passwordHash);
        }
        Copies.run(database, PLACE, names(bots), bots.stream().map(Bot::roomKey).toArray(String[]::new));
    }

    static String[] names(List<? extends Bot> bots) {
        return bots.stream().map(Bot::name).toArray(String[]::new);
    }
}
