package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

/** The staff's verbs are in the transcript history.txt. */
class HistoryTest {
    private final TestDatabase database = TestDatabase.engine();
    private final SteppedWorld world = new SteppedWorld(database);
    private SteppedWorld.Player ann;
    private SteppedWorld.Player bob;

    @BeforeEach
    void build() {
        database.execute("""
                SELECT world.start(world.room('t/hall', 'Hall')), world.room('t/yard', 'Yard');
                SELECT world.exit('t/hall', 'east', 't/yard');
                SELECT world.prefab('box', '{"takeable": {}, "container": {}}');
                SELECT world.thing('t/bag', 'a bag', 't/hall', prefabs => '{box}');
                SELECT world.thing('t/tin', 'a tin', 't/bag', prefabs => '{box}');
                SELECT world.attach(world.thing('t/ring', 'a ring', 't/tin'), 'takeable');
                SELECT world.attach('t/ring', 'wearable');
                CREATE FUNCTION id(text) RETURNS bigint LANGUAGE sql
                RETURN (SELECT max(id) FROM entities WHERE label IN ($1, 't/' || $1));""");
        List<SteppedWorld.Player> players = world.join("Ann", "Bob");
        ann = players.get(0);
        bob = players.get(1);
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void whatIsInABagChangesHandsWithItInOneTick() {
        ann.run("take bag");
        assertThat(database.value("SELECT count(DISTINCT tick) || ' ' || min(cause) FROM ownership_changes"))
                .isEqualTo("1 carrying/take");
        assertThat(takeEntries())
                .containsExactly(
                        "moved a bag: Hall > Ann",
                        "moved a tin in a bag: Hall > Ann",
                        "moved a ring in a tin: Hall > Ann");
    }

    @Test
    void walkingRepackingAndSpawnersLeaveNoEntries() {
        ann.run("take bag");
        takeEntries();
        ann.run("take ring from tin");
        assertThat(database.value("SELECT game.place_of(id('ring')) = id('Ann')"))
                .isEqualTo("t");
        ann.run("east");
        database.execute("""
                SELECT world.prefab('pin', '{"name": {"name": "a pin"}, "takeable": {}}');
                SELECT world.prefab('rat', '{"name": {"name": "a rat"}, "carrier": {}, "purse": {"coins": 2},
                                             "health": {"health": 1}}');
                SELECT world.spawner('t/rats', '{rat}', 't/hall', carrying => '{pin}', delay => '1 hour');
                SELECT world.combat_rules('{"corpse_ms": 1000}')""");
        world.pass(Duration.ofSeconds(2));
        bob.run("kill rat");
        world.pass(Duration.ofSeconds(20));
        assertThat(database.value("SELECT game.place_of(id('pin')) = id('hall')"))
                .isEqualTo("t");
        database.execute("SELECT world.reset('t')");
        assertThat(database.value("SELECT id('pin') IS NULL")).isEqualTo("t");
        assertThat(takeEntries()).isEmpty();
    }

    @Test
    void plainSqlIsRecordedUnlessItIsRolledBack() {
        ann.run("take bag");
        takeEntries();
        database.execute(
                "BEGIN; UPDATE position_components SET holder_id = id('Bob') WHERE entity_id = id('bag'); ROLLBACK");
        assertThat(takeEntries()).isEmpty();

        // The ring was Ann's, though the tin that it leaves is nobody's by the end of the statement.
        database.execute("""
                UPDATE position_components
                SET holder_id = CASE entity_id WHEN id('ring') THEN id('Bob') ELSE id('yard') END
                WHERE entity_id IN (id('ring'), id('bag'))""");
        assertThat(database.column("""
                SELECT from_owner = id('Ann') AND to_owner = id('Bob') AND tick IS NULL AND cause LIKE 'SQL by %'
                FROM ownership_changes WHERE thing_id = id('ring')""")).containsExactly("t");
        takeEntries();

        database.execute("DELETE FROM position_components WHERE entity_id = id('ring')");
        database.execute("SELECT game.copy('t/ring', id('Bob'))");
        database.execute("UPDATE purse_components SET coins = 7 WHERE entity_id = id('Bob')");
        assertThat(takeEntries())
                .containsExactly("moved a ring: Bob > ", "made a ring:  > Bob", "coins 7 coins:  > Bob");
    }

    @Test
    void aCreatureThatTakesAThingGivesItAHistory() {
        database.execute("SELECT world.attach(world.thing('t/imp', 'an imp', 't/hall'), 'carrier')");
        database.execute("UPDATE position_components SET holder_id = id('imp') WHERE entity_id = id('ring')");
        database.execute("SELECT world.reset('t')");
        assertThat(takeEntries()).containsExactly("moved a ring: a tin > an imp", "moved a ring: an imp > a tin");
    }

    @Test
    void aRestoredBagIsAsItWasWithAllThatWentWithItAndComesBackOnce() {
        ann.run("take bag");
        database.execute("UPDATE container_components SET capacity = 77 WHERE entity_id = id('tin')");
        String bag = database.value("SELECT id('bag')");
        String things = """
                SELECT (id, label, components - 'copy', game.key_of(id))::text FROM entity_overview
                WHERE label IN ('t/bag', 't/tin', 't/ring') ORDER BY id""";
        List<String> before = database.column(things);
        database.execute("DELETE FROM entities WHERE id IN (id('bag'), id('tin'), id('ring'))");
        assertThat(database.column(things)).isEmpty();

        assertThat(restore(bag, "Ann")).isEqualTo("done");
        assertThat(restore(bag, "Bob")).isEqualTo("not_destroyed");
        assertThat(database.column(things)).hasSize(3).isEqualTo(before);
        assertThat(database.column("SELECT id FROM ownership_changes WHERE remains IS NOT NULL"))
                .isEmpty();
    }

    @Test
    void whatFellOutIsNotMadeTwiceAndWhatWasWornComesBackOff() {
        ann.run("take bag");
        ann.run("take ring from tin");
        ann.run("wear ring");
        assertThat(database.value("SELECT game.is_worn(id('ring'))")).isEqualTo("t");
        String bag = database.value("SELECT id('bag')");
        String ring = database.value("SELECT id('ring')");
        database.execute("DELETE FROM entities WHERE id IN (id('bag'), id('ring'))");
        assertThat(List.of(restore(bag, "Bob"), restore(ring, "Bob"))).containsOnly("done");
        assertThat(database.value("SELECT game.is_worn(id('ring'))")).isEqualTo("f");
        assertThat(database.column("SELECT game.place_of(id) = id('Ann') FROM entities WHERE label = 't/tin'"))
                .containsExactly("t");
    }

    @Test
    void remainsThatNoLongerFitAreKept() {
        ann.run("take bag");
        String bag = database.value("SELECT id('bag')");
        database.execute("DELETE FROM entities WHERE id = id('bag')");
        database.execute("ALTER TABLE name_components ADD CONSTRAINT no_bags CHECK (name <> 'a bag')");
        assertThat(restore(bag, "Ann")).isEqualTo("remains_unfit");
        database.execute("ALTER TABLE name_components DROP CONSTRAINT no_bags");
        assertThat(restore(bag, "Ann")).isEqualTo("done");
    }

    @Test
    void theOldestEntriesGoInStepsByNumberAndByAge() {
        database.execute("""
                INSERT INTO ownership_changes (at, kind, thing_name, cause)
                SELECT now() - interval '1 hour' * (7000 - n), 'moved', 'a pin', n FROM generate_series(1, 7000) AS n;
                SELECT world.history(days => 3650, most_entries => 100)""");
        String kept = "SELECT count(*) || ' from ' || min(cause::integer) FROM ownership_changes";
        world.stepAfter(Duration.ofSeconds(1));
        assertThat(database.value(kept)).isEqualTo("2000 from 5001");
        world.pass(Duration.ofSeconds(3));
        assertThat(database.value(kept)).isEqualTo("100 from 6901");
        database.execute("SET TIME ZONE 'UTC'; SELECT world.history(days => 1)");
        world.pass(Duration.ofSeconds(1));
        assertThat(database.value(kept)).isEqualTo("24 from 6977");
    }

    @Test
    void aFloodOfEntriesPushesOutOnlyItsOwn() {
        ann.run("take ring");
        String annsEntries = "SELECT count(*) FROM ownership_changes WHERE to_owner = id('Ann')";
        String before = database.value(annsEntries);
        database.execute("""
                INSERT INTO ownership_changes (from_owner, kind, thing_name, cause)
                SELECT id('Bob'), 'moved', 'a pin', 'flood' FROM generate_series(1, 7000);
                SELECT world.history(most_entries => 100)""");
        world.pass(Duration.ofSeconds(4));

        assertThat(database.value("SELECT count(*) FROM ownership_changes")).isEqualTo("100");
        assertThat(database.value(annsEntries)).isEqualTo(before).isNotEqualTo("0");
    }

    @Test
    void sourcesLessSinksAreTheCoinsInTheWorld() {
        database.execute("""
                SELECT world.coins('t/hoard', 100, 't/hall');
                SELECT world.ware(world.shop(world.thing('t/stall', 'a stall', 't/hall')), 't/ring', 10);
                SELECT world.attach('t/stall', 'purse', '{"coins": 4}')""");
        List.of("take coins", "buy ring", "sell ring", "give 30 coins to bob", "drop 9 coins")
                .forEach(ann::run);
        String pile = database.value("SELECT id('coins')");
        database.execute("DELETE FROM entities WHERE id = " + pile);
        assertThat(restore(pile, "Ann")).isEqualTo("done");
        database.execute("UPDATE purse_components SET coins = coins + 3 WHERE entity_id = id('Ann')");
        database.execute("UPDATE purse_components SET coins = coins - 1 WHERE entity_id = id('Bob')");
        bob.run("drop 2 coins");
        world.pass(Duration.ofSeconds(61));

        assertThat(database.column("SELECT flows::text FROM coin_sources_and_sinks AS flows WHERE reason <> 'created'"))
                .containsExactlyInAnyOrder(
                        "(\"spent in shops\",0,10)",
                        "(\"paid by shops\",5,0)",
                        "(destroyed,0,9)",
                        "(restored,9,0)",
                        "(edited,3,1)");
        assertThat(
                        database.value(
                                "SELECT (entered - gone, with_players, in_other_purses, in_piles, unexplained) FROM coin_supply"))
                .isEqualTo("(101,95,4,2,0)");
        assertThat(database.column("""
                SELECT coins - (SELECT sum(CASE entity_id WHEN to_id THEN coins WHEN from_id THEN -coins END)
                                FROM ownership_changes)
                FROM purse_components JOIN accounts ON character_id = entity_id""")).containsExactly("0", "0");
    }

    private String restore(String thing, String player) {
        return database.value("SELECT coalesce(game.restore(%s, id('%s')), 'done')".formatted(thing, player));
    }

    private List<String> takeEntries() {
        return database.column("""
                WITH taken AS (DELETE FROM ownership_changes RETURNING *)
                SELECT concat(kind, ' ', thing_name, ' in ' || inside, ': ', from_name, ' > ', to_name)
                FROM taken ORDER BY id""");
    }
}
