package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rowan.testing.DatabaseProxy;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

class DeathUnderFaultsTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final String WOLF = """
            SELECT world.combat_rules('{"hit_chance": 1, "damage_spread": 0, "fist_damage": 5}');
            SELECT world.thing('t/wolf', 'a wolf', place => world.room('t/den'));
            SELECT world.attach('t/wolf', 'health', '{"health": 5}'), world.attach('t/wolf', 'type');
            SELECT world.attach('t/wolf', 'purse', '{"coins": 9}'), world.thing('t/pelt', 'a pelt', place => 't/wolf')""";
    private static final String REMAINS = """
            SELECT concat_ws(' ', (SELECT count(*) FROM corpse_components),
                                  (SELECT count(*) FROM name_components WHERE name = 'a wolf'),
                                  (SELECT count(*) FROM name_components WHERE name = 'a pelt'),
                                  (SELECT sum(coins) FROM pile_components),
                                  (SELECT sum(experience) FROM level_components))""";
    private static final String ONE_OF_EACH = "1 0 1 9 10";

    @ParameterizedTest
    @EnumSource
    void aDeathWhoseCommitIsCutLeavesOneCorpseAndOneReward(DatabaseProxy.Cut cut) throws Exception {
        TestDatabase database = TestDatabase.engine();
        database.execute(WOLF);
        try (DatabaseProxy proxy = new DatabaseProxy(database.address());
                SteppedWorld world = new SteppedWorld(database, proxy.address(), TIMEOUT)) {
            SteppedWorld.Player ann = world.join("Ann").get(0);
            ann.run("kill wolf");

            proxy.cutNextCommit(cut);
            world.stepAfter(Duration.ofSeconds(1));

            assertThat(proxy.hasCut()).isTrue();
            assertThat(ann.read()).containsOnlyOnce("You kill the wolf.");
            world.restart();
            world.pass(Duration.ofSeconds(3));
            assertThat(database.value(REMAINS)).isEqualTo(ONE_OF_EACH);
        }
    }

    @Test
    void aFightWaitsWhileAnOperatorHoldsTheVictimsHealthAndOthersPlayOn() throws Exception {
        try (SteppedWorld world = new SteppedWorld(TestDatabase.engine())) {
            world.database().execute(WOLF);
            SteppedWorld.Player ann = world.join("Ann").get(0);
            ann.run("kill wolf");

            try (Connection operator = Yard.leaveOpen(
                    world.database(), "UPDATE health_components SET shield = 0 WHERE entity_id = world.id('t/wolf')")) {
                world.pass(Duration.ofSeconds(1));
                assertThat(ann.run("say hm")).contains("You say, \"hm\"").doesNotContain("You kill the wolf.");
                operator.commit();
            }
            world.pass(Duration.ofSeconds(3));

            assertThat(world.database().value(REMAINS)).isEqualTo(ONE_OF_EACH);
        }
    }
}
