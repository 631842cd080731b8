package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

/** Counts the rows that play reads, in stored functions and table triggers too, which no system's plan shows. */
@Slow
class WorldSizeTest {
    private static final int FAR_ROOMS = 3_000;
    private static final String TOWN = """
            SELECT world.start(world.room('t/shop')), world.exit('t/shop', 'north', world.room('t/yard'));
            SELECT world.prefab('bun', '{"name": {"name": "a bun"}, "takeable": {}, "eatable": {}}');
            SELECT world.ware(world.shop(world.thing('t/baker', 'a baker', place => 't/shop')), 'bun', 0);
            SELECT world.attach_all(world.thing('t/bag', 'a bag', place => 't/shop'), '{"takeable": {}, "container": {}}');
            SELECT world.attach_all(world.thing('t/ox', 'an ox', place => 't/yard'),
                '{"health": {"health": 900}, "type": {"type": "beast"}, "ally": {"side": "herd"}}');
            SELECT world.attach(world.thing('t/porter', 'a porter', place => 't/shop'), 'guard', '{"direction": "up"}');
            SELECT world.attach(world.thing('t/moth', 'a moth', place => 't/yard'), 'scavenger');
            SELECT world.trigger('t/on-' || event, event, 't/bag', world.then_tell('The bag rustles.'))
            FROM unnest('{go, entered, say, said, take, taken}'::text[]) AS event;
            """;
    /** Unseen rooms, each with a thing that has every common component. */
    private static final String FAR_AWAY = """
            INSERT INTO entities (id) SELECT generate_series(100001, 100000 + 2 * %1$d);
            CREATE TEMP TABLE far AS SELECT 100000 + n AS room, 100000 + %1$d + n AS thing FROM generate_series(1, %1$d) n;
            INSERT INTO engine.keys SELECT 'far/' || id, id, '' FROM entities WHERE id > 100000;
            INSERT INTO room_components SELECT room FROM far;
            INSERT INTO position_components SELECT thing, room FROM far;
            INSERT INTO portal_components SELECT room, room, 'up', room FROM far;
            INSERT INTO name_components SELECT thing, 'a bun' FROM far;
            INSERT INTO noun_components SELECT thing, '{bun}' FROM far;
            INSERT INTO adjective_components SELECT thing, '{far}' FROM far;
            INSERT INTO notable_components SELECT thing, 'It is here.' FROM far;
            INSERT INTO instance_components SELECT thing, '{bun}' FROM far;
            INSERT INTO ally_components SELECT thing, 'herd' FROM far;
            INSERT INTO guard_components SELECT thing, 'up' FROM far;
            INSERT INTO type_components SELECT thing, 'beast' FROM far;
            DO $$ DECLARE tag text; BEGIN
                FOREACH tag IN ARRAY '{takeable, eatable, container, containable, openable, scenery, dark, light, health,
                                       shop, purse, carrier, wearable, wanderer, level}'::text[] LOOP
                    EXECUTE format('INSERT INTO %%s_components (entity_id) SELECT thing FROM far', tag);
                END LOOP;
            END $$;
            ANALYZE;
            """.formatted(FAR_ROOMS);

    private static final List<String> PLAY = List.of(
            "look",
            "say good morning",
            "take bag",
            "buy bun",
            "put bun in bag",
            "inventory",
            "take bun from bag",
            "eat bun",
            "drop bag",
            "north",
            "kill ox");

    @Test
    void playReadsNoTableInProportionToTheWorld() {
        TestDatabase database = TestDatabase.engine();
        database.execute(TOWN + FAR_AWAY);
        try (SteppedWorld world = new SteppedWorld(database)) {
            Player ann = world.join("Ann").get(0);
            ann.takeData();
            database.execute("SELECT pg_stat_force_next_flush()");
            world.flushStatistics();
            database.execute("SELECT pg_stat_reset()");

            List<String> told =
                    PLAY.stream().flatMap(line -> ann.run(line).stream()).toList();
            world.pass(Duration.ofMillis(1_900));
            world.flushStatistics();

            assertThat(told).contains("You eat the bun.", "You drop the bag.", "You attack the ox!");
            assertThat(tablesWithRowsRead(database, 1)).contains("position_components");
            assertThat(tablesWithRowsRead(database, FAR_ROOMS / 2)).isEmpty();
        }
    }

    private static List<String> tablesWithRowsRead(TestDatabase database, int atLeast) {
        return database.column("""
                SELECT relname FROM pg_stat_user_tables AS tables
                WHERE seq_tup_read + coalesce((SELECT sum(idx_tup_read) FROM pg_stat_user_indexes
                                               WHERE relid = tables.relid), 0) >=\s""" + atLeast);
    }
}
