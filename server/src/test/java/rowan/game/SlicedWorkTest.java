package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

/** Resets and spawners do a bounded amount in each tick, and carry on. */
@Timeout(300)
@Slow
class SlicedWorkTest {
    /** Counts, for each transaction, the entities that are made and destroyed. */
    private static final String TALLY = """
            CREATE TABLE tally (tick xid8 DEFAULT pg_current_xact_id(), things bigint);
            CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                INSERT INTO tally (things) SELECT count(*) FROM changed; RETURN NULL; END $$;
            CREATE TRIGGER made AFTER INSERT ON entities REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tally();
            CREATE TRIGGER gone AFTER DELETE ON entities REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tally()""";

    private final TestDatabase database = TestDatabase.engine();
    private SteppedWorld world;
    private Player ann;

    @BeforeEach
    void start() {
        database.execute("""
                SELECT world.start(world.room('big/hall', 'Hall')), world.room('small/hall', 'Hut');
                SELECT world.attach(world.thing(zone || '/key', 'a key', place => zone || '/hall'), 'takeable')
                FROM unnest('{big, small}'::text[]) AS zone;
                SELECT world.prefab('parcel', '{"name": {"name": "a parcel"}, "takeable": {}}');
                SELECT world.prefab('sack', jsonb_build_object('name', '{"name": "a sack"}'::jsonb,
                    'contents', jsonb_build_object('things', array_fill('parcel'::text, '{600}'))));
                SELECT world.prefab('porter', '{"name": {"name": "a porter"}, "carrier": {}}')""");
        world = new SteppedWorld(database);
        ann = world.join("Ann").get(0);
        database.execute("UPDATE accounts SET role = 'builder'; SELECT world.grant_zone('Ann', 'big')");
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aLargeTimedResetGoesInSlicesAndASmallOneOvertakesIt() {
        heap(1200);
        define("""
                DELETE FROM entities WHERE id = world.id('small/key');
                SELECT world.zone('big', '1 hour'), world.zone('small', '1 hour');
                UPDATE zone_components SET due_ms = CASE entity_id WHEN world.id('big') THEN 0 ELSE 1 END;
                """ + TALLY);

        passUntil("world.id('small/key') IS NOT NULL");
        assertThat(count("copy_components")).isPositive();
        passUntil("NOT EXISTS (TABLE copy_components)");
        assertThat(mostInATick()).isLessThanOrEqualTo(500);
    }

    @Test
    void aResetThatABuilderAsksForSurvivesARestartAndTakesNothingThatIsPickedUpMeanwhile() {
        heap(1200);
        database.execute(TALLY);

        assertThat(ann.run("reset"))
                .containsExactly("The zone \"big\" is being reset. You will be told when it is done.");
        world.restart();
        ann = world.join("Ann").get(0);
        database.execute("""
                UPDATE position_components SET holder_id = (SELECT character_id FROM accounts)
                WHERE entity_id = (SELECT max(entity_id) FROM copy_components)""");
        passUntil("NOT EXISTS (TABLE engine.resets)");

        assertThat(ann.read()).containsExactly("The zone \"big\" has been reset.");
        assertThat(ann.run("i")).containsExactly("You are carrying a key.");
        assertThat(count("copy_components")).isOne();
        assertThat(mostInATick()).isLessThanOrEqualTo(700);
    }

    @Test
    void manyMissingThingsComeBackInSlicesAndOneTakenAfterThatStaysTaken() {
        define("""
                SELECT world.thing('big/stone' || n, 'a stone', place => 'big/hall') FROM generate_series(1, 700) n;
                DELETE FROM entities WHERE label LIKE 'big/stone%';
                """ + TALLY);

        ann.run("reset");
        passUntil("world.id('big/stone1') IS NOT NULL");
        ann.run("take key");
        passUntil("NOT EXISTS (TABLE engine.resets)");

        assertThat(count("position_components WHERE holder_id = world.id('big/hall')"))
                .isEqualTo(700 + 1);
        assertThat(ann.run("i")).contains("You are carrying a key.");
        assertThat(mostInATick()).isLessThanOrEqualTo(700);
    }

    @Test
    void aResetFromSqlDoesEverything() {
        heap(600);

        database.execute("SELECT world.reset('big')");

        assertThat(count("copy_components")).isZero();
    }

    @Test
    void aSpawnersSliceCountsGearAndContents() {
        define("""
                SELECT world.spawner('big/porters' || n, '{porter}', 'big/hall',
                                     carrying => array_fill('parcel'::text, '{30}')) FROM generate_series(1, 20) n;
                SELECT world.spawner('big/sacks', '{sack}', 'big/hall');
                """ + TALLY);

        passUntil("(SELECT count(*) FROM takeable_components) > 300");
        world.restart();
        passUntil("(SELECT count(*) FROM name_components WHERE name = 'a parcel') = 1200");
        world.pass(Duration.ofSeconds(1));

        assertThat(database.column("""
                        SELECT count(*) || ' hold ' || held FROM spawned_components AS member,
                        LATERAL (SELECT count(*) AS held FROM position_components WHERE holder_id = member.entity_id) AS t
                        GROUP BY held ORDER BY held""")).containsExactly("20 hold 30", "1 hold 600");
        assertThat(mostInATick()).isLessThanOrEqualTo(250);
    }

    @Test
    void allSpawnOnAMachineTooSlowToMakeOnePorterWithHisGearInATick() {
        define("""
                SELECT world.spawner('big/porters', '{porter}', 'big/hall', carrying => array_fill('parcel'::text, '{30}'));
                -- Ten things in one tick overrun, and say so as the time limit would.
                CREATE FUNCTION overrun() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                    IF (SELECT sum(things) FROM tally WHERE tick = pg_current_xact_id()) >= 10 THEN
                        RAISE query_canceled USING MESSAGE = 'canceling statement due to statement timeout';
                    END IF;
                    RETURN NULL; END $$;
                CREATE TRIGGER slow AFTER INSERT ON entities EXECUTE FUNCTION overrun();
                """ + TALLY);

        passUntil("(SELECT count(*) FROM name_components WHERE name = 'a parcel') = 30");

        assertThat(count("spawned_components")).isOne();
        assertThat(count("world.failed_rows")).isZero();
    }

    @Test
    void aSpawnerThatFailsHoldsUpNoOther() {
        define("""
                SELECT world.spawner('big/a', '{parcel}', 'big/hall'), world.spawner('big/b', '{porter}', 'big/hall');
                ALTER TABLE name_components ADD CHECK (name <> 'a parcel')""");

        passUntil("EXISTS (SELECT FROM name_components WHERE name = 'a porter')");

        assertThat(database.column("SELECT game.key_of(object) FROM engine.failed_rows"))
                .containsExactly("big/a");
    }

    private void heap(int copies) {
        database.execute("""
                WITH made AS (INSERT INTO entities (label) SELECT 'big/key' FROM generate_series(1, %d) RETURNING id),
                     named AS (INSERT INTO name_components (entity_id, name) SELECT id, 'a key' FROM made),
                     placed AS (INSERT INTO position_components SELECT id, world.id('big/hall') FROM made)
                INSERT INTO copy_components SELECT id, 'big/key' FROM made""".formatted(copies));
    }

    private void define(String sql) {
        database.execute(sql);
        world.reloadRules();
    }

    private void passUntil(String condition) {
        for (int pulse = 0; !List.of("t").equals(database.column("SELECT " + condition)); pulse++) {
            assertThat(pulse).as("pulses until " + condition).isLessThan(3000);
            world.pass(Duration.ofMillis(100));
        }
    }

    private int count(String rows) {
        return Integer.parseInt(database.value("SELECT count(*) FROM " + rows));
    }

    private int mostInATick() {
        return Integer.parseInt(database.value("SELECT sum(things) FROM tally GROUP BY tick ORDER BY 1 DESC LIMIT 1"));
    }
}
