package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.rules.Resources;
import rowan.testing.TestDatabase;

/** Counts the rows that finding a trigger and judging its conditions read, in a room full of things. */
class TriggerCostTest {
    private static final int JUGS = 5_000;
    private static final int FEW_ROWS = 1_500;
    private static final String WORLD = """
            SELECT world.room('t/heap'), world.room('t/bare'), world.prefab('jug'), world.prefab('axe');
            SELECT world.prefab('bow'), world.prefab('longbow', includes => '{bow}');
            SELECT world.prefab('ring', '{"name": {"name": "a ring"}}');
            SELECT world.thing('t/ann', 'Ann', place => 't/heap'), world.thing('t/bob', 'Bob', place => 't/bare');
            SELECT world.thing('t/pin', 'a pin', place => 't/bare');
            INSERT INTO entities (id) SELECT generate_series(100001, 100000 + %d);
            INSERT INTO position_components SELECT id, world.id('t/heap') FROM entities WHERE id > 100000;
            INSERT INTO instance_components SELECT id, '{jug}' FROM entities WHERE id > 100000;
            SELECT setval(pg_get_serial_sequence('entities', 'id'), 200000);
            SELECT world.thing('t/bow', 'a bow', place => 't/heap', prefabs => '{longbow}');
            SELECT world.attach(world.thing('t/bag', 'a bag', place => 't/ann'), 'container');
            SELECT world.thing('t/ring', 'a ring', place => 't/bag', prefabs => '{ring}');
            SELECT world.attach_all(world.thing('t/chest', 'a chest', place => 't/heap'),
                                    '{"container": {}, "openable": {"is_open": false}}');
            SELECT world.thing('t/hidden', 'a mouse', place => 't/chest');
            SELECT world.attach(world.thing('t/sky', 'the sky'), 'presence', '{"places": ["t"]}');
            SELECT game.copy('t/pin', world.id('t/bag'));
            SELECT world.trigger(key || '-' || event, event, key, world.then_tell('Yes.'))
            FROM unnest('{t/bow, t/ring, t/hidden, t/sky, t/pin, t/bob}'::text[]) AS key,
                 unnest('{said, wait}'::text[]) AS event;
            ANALYZE;
            """.formatted(JUGS);
    private static final String ROWS_READ = """
            SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class
            WHERE relnamespace::regnamespace::text IN ('public', 'game', 'engine')""";

    private static TestDatabase database;

    @BeforeAll
    static void fillARoom() {
        database = TestDatabase.engine();
        database.execute(WORLD + Resources.read("rowan/tick/settings.sql"));
    }

    @AfterAll
    static void close() {
        database.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            t/ann | if_carrying('prefab/bow')                              | f
            t/ann | if_carrying('prefab/jug')                              | f
            t/ann | if_carrying('prefab/ring')                             | t
            t/ann | if_carrying('t/pin')                                   | t
            t/ann | if_in('prefab/bow', '@place')                          | t
            t/ann | if_in('prefab/ring', '@place')                         | t
            t/ann | if_in('prefab/jug', '@place')                          | t
            t/ann | if_in('prefab/axe', '@place')                          | f
            t/bob | if_in('prefab/jug', '@place')                          | f
            t/ann | if_in('t/bow', '@place')                               | t
            t/ann | if_has('prefab/bow', 'name')                           | t
            t/ann | if_has('prefab/axe', 'name')                           | f
            t/ann | if_has('prefab/jug', 'position')                       | t
            t/ann | if_is('prefab/bow', 't/bow')                           | t
            t/ann | if_field('prefab/bow', 'name', 'name', '=', 'a bow')   | t
            t/ann | if_players('@place')                                   | f
            t/ann | if_marked('x')                                         | f
            t/ann | if_said('yes')                                         | t
            """)
    void aConditionReadsFewRows(String actor, String condition, String answer) {
        assertCheap(
                "SELECT engine.holds(world.%s, ROW(NULL, actor, NULL, NULL, game.place_of(actor), 'yes'), 0)"
                                .formatted(condition)
                        + " FROM world.id('%s') AS actor".formatted(actor),
                answer);
    }

    @Test
    void findingTheTriggersInScopeReadsFewRows() {
        for (String event : new String[] {"said", "wait"}) {
            assertCheap("""
                    SELECT string_agg(subject, ' ' ORDER BY subject)
                    FROM game.triggers_on('%s', world.id('t/ann'), NULL, NULL, 'yes')
                    JOIN trigger_components ON entity_id = ANY (triggers)""".formatted(event), "t/bow t/pin t/ring t/sky");
        }
    }

    private static void assertCheap(String query, String answer) {
        database.execute("BEGIN");
        try {
            long before = Long.parseLong(database.value(ROWS_READ));
            assertThat(database.value(query)).isEqualTo(answer);
            assertThat(Long.parseLong(database.value(ROWS_READ)) - before).isBetween(1L, (long) FEW_ROWS);
        } finally {
            database.execute("ROLLBACK");
        }
    }
}
