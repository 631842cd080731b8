package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

/** Litter under the default limits. The transcript "litter" has the routes. */
@Timeout(300)
@Slow
class LitterTest {
    private final TestDatabase database = TestDatabase.engine();
    private SteppedWorld world;

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aHeapThatASystemMakesIsClearedASliceAtATimeDownToTheLimit() {
        Player ann = start("""
                SELECT 'changed' AS kind, actor FROM batch, generate_series(1, 1100) AS n
                WHERE game.make('pin', game.place_of(actor) + 0 * n) IS NULL""");

        ann.run("conjure");
        for (int pulse = 0, before = pins(); before > 500; pulse++, before = pins()) {
            assertThat(pulse).isLessThan(1000);
            world.pass(Duration.ofMillis(100));
            assertThat(before - pins()).isLessThanOrEqualTo(250);
        }

        world.pass(Duration.ofSeconds(1));
        assertThat(pins()).isEqualTo(500);
    }

    @Test
    void whatIsInAPlayersCorpseIsNeitherLitterNorReset() {
        Player ann = start("SELECT 'damage' AS kind, actor AS object, actor AS target, 9999 AS amount FROM batch");
        database.execute("""
                UPDATE game.thing_limits SET most_litter = 1;
                SELECT game.make('pin', character_id) FROM accounts, generate_series(1, 5)""");

        ann.run("conjure");
        world.pass(Duration.ofSeconds(1));
        database.execute("SELECT world.reset('t')");

        assertThat(
                        database.value(
                                "SELECT count(*) FROM position_components JOIN corpse_components AS c ON c.entity_id = holder_id"))
                .isEqualTo("5");
    }

    private Player start(String conjuring) {
        database.execute("""
                SELECT world.room('t/hall'), world.prefab('pin', '{"name": {"name": "a pin"}, "takeable": {}}');
                SELECT world.verb('conjure'), world.system('conjure', 'verb', $$%s$$, '{conjure}')
                """.formatted(conjuring));
        world = new SteppedWorld(database);
        return world.join("Ann").get(0);
    }

    private int pins() {
        return Integer.parseInt(database.value("SELECT count(*) FROM takeable_components"));
    }
}
