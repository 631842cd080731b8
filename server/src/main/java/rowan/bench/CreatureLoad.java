package rowan.bench;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * Creatures in a zone that no bot enters.
 *
 * @param fights pairs that fight for the whole run, each in a room of its own
 * @param sleepers wandering, aggressive creatures, a hundred to a room
 */
public record CreatureLoad(int fights, int sleepers) {
    private static final int HEALTH = 1_000_000;
    private static final String POPULATE = """
            SELECT world.room('wilds/' || n, 'Wilds') FROM generate_series(0, greatest({fights}, {sleepers} / 100)) n;
            SELECT world.combat_rules('{"hit_chance": 1, "damage_spread": 0}');
            CREATE TEMPORARY TABLE made AS
            SELECT nextval('entities_id_seq') AS id, n, n < 2 * {fights} AS fights,
                   CASE WHEN n < 2 * {fights} THEN n / 2 ELSE (n - 2 * {fights}) / 100 END AS room
            FROM generate_series(0, 2 * {fights} + {sleepers} - 1) n;
            INSERT INTO entities SELECT id FROM made;
            INSERT INTO name_components (entity_id, name) SELECT id, 'a wolf' FROM made;
            INSERT INTO position_components SELECT id, world.id('wilds/' || room) FROM made;
            INSERT INTO health_components (entity_id, health, regeneration) SELECT id, {health}, 0 FROM made;
            INSERT INTO weapon_components (entity_id, damage, crit_chance) SELECT id, 1, 0 FROM made;
            INSERT INTO wanderer_components SELECT id FROM made WHERE NOT fights;
            INSERT INTO aggressive_components SELECT id FROM made WHERE NOT fights;
            INSERT INTO fighting_components (entity_id, foe_id)
            SELECT one.id, other.id FROM made one JOIN made other ON other.n = one.n # 1 WHERE one.fights""";

    boolean isEmpty() {
        return fights == 0 && sleepers == 0;
    }

    void populate(Connection database) throws SQLException {
        if (isEmpty()) {
            return;
        }
        try (Statement statement = database.createStatement()) {
            statement.execute(POPULATE.replace("{fights}", Integer.toString(fights))
                    .replace("{sleepers}", Integer.toString(sleepers))
                    .replace("{health}", Integer.toString(HEALTH)));
            if (fights > 0) {
                RoundWatch.install(statement);
            }
        }
    }

    /** How many rounds the fighters have had on average. Every blow lands, and does one damage. */
    double rounds(Connection database) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet row = statement.executeQuery("SELECT avg(max_health - health) "
                        + "FROM fighting_components JOIN health_components USING (entity_id) WHERE max_health = "
                        + HEALTH)) {
            row.next();
            return row.getDouble(1);
        }
    }
}
