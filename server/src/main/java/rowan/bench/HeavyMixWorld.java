package rowan.bench;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;

/** The content that the heavy scenario needs. Nobody runs out of coins or health in a run, and fleeing never fails. */
final class HeavyMixWorld {
    private static final String CONTENT = """
            SELECT world.combat_rules('{"flee_chance": 1}');
            SELECT world.prefab('town-bun', '{"name": {"name": "a bun"}, "takeable": {}, "eatable": {}}');
            SELECT world.ware(world.shop(world.thing('town/baker' || n, 'a baker', place => 'town/row' || n)), 'town-bun', 1),
                   world.attach_all(world.thing('town/wrestler' || n, 'a wrestler', place => 'town/row' || n),
                       '{"health": {"health": 9000000}, "weapon": {"weapon": "fists", "damage": 2}}')
            FROM generate_series(0, {rooms} - 1) n;
            """;
    private static final String BOTS = """
            WITH bots AS (
                SELECT character_id, 'town/' || lower(name) AS key, pebble
                FROM unnest(?::text[], ?::text[]) bots (bot, pebble) JOIN accounts ON lower(name) = lower(bot)
            )
            """;
    private static final List<String> EQUIP = List.of("""
            SELECT world.attach(world.thing(key || '-pebble', 'a ' || pebble), 'takeable'),
                   world.attach_all(world.thing(key || '-pouch', 'a pouch'), '{"takeable": {}, "container": {}}')
            FROM bots""", """
            INSERT INTO position_components (entity_id, holder_id)
            SELECT world.id(key || thing), character_id FROM bots, unnest('{-pebble,-pouch}'::text[]) thing
            ON CONFLICT (entity_id) DO UPDATE SET holder_id = excluded.holder_id""", """
            UPDATE purse_components SET coins = 10000 FROM bots WHERE entity_id = character_id""", """
            UPDATE health_components SET health = 90000, max_health = 90000 FROM bots WHERE entity_id = character_id""");

    private HeavyMixWorld() {}

    /** A baker and a wrestler for each room, as content. */
    static String content(StandardWorld town) {
        return CONTENT.replace("{rooms}", Integer.toString(town.rooms()));
    }

    /** Gives each bot a pebble of its own, a pouch, coins and health. */
    static void equip(Connection database, List<BotScript> scripts) throws SQLException {
        for (String sql : EQUIP) {
            try (PreparedStatement statement = database.prepareStatement(BOTS + sql)) {
                statement.setObject(1, scripts.stream().map(BotScript::name).toArray(String[]::new));
                statement.setObject(2, scripts.stream().map(BotScript::pebble).toArray(String[]::new));
                statement.execute();
            }
        }
    }
}
