package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

/** An operator's open transaction holds up only the commands that need what it has locked. */
class LockTest {
    private static final String LOCK_MUG = Yard.touch("world.id('t/mug')");
    private static final String LOCK_ANN = Yard.touch("(SELECT character_id FROM accounts WHERE name = 'Ann')");
    private static final Duration A_MOMENT = Duration.ofMillis(500);

    private final TestDatabase database = Yard.create();
    private final SteppedWorld world = new SteppedWorld(database);
    private final List<Player> players = world.join("Ann", "Bob");
    private final Player ann = players.get(0);
    private final Player bob = players.get(1);

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aLockedThingHoldsUpOnlyWhoeverWantsIt() throws SQLException {
        try (Connection operator = Yard.leaveOpen(database, LOCK_MUG)) {
            List.of("take mug", "say one", "drop mug").forEach(ann::type);
            bob.type("take rope");
            world.step();
            assertThat(bob.read()).containsExactly("You take the rope.");
            world.pass(A_MOMENT);
            assertThat(ann.read()).containsExactly("Bob takes a rope.");
            operator.commit();
        }
        world.pass(A_MOMENT);
        assertThat(ann.read()).containsExactly("You take the mug.", "You say, \"one\"", "You drop the mug.");
    }

    @Test
    void aWaitingCommandSeesWhatTheOperatorDid() throws SQLException {
        String move =
                "UPDATE position_components SET holder_id = world.id('t/barn') WHERE entity_id = world.id('t/mug')";
        try (Connection operator = Yard.leaveOpen(database, move)) {
            assertThat(ann.run("take mug")).isEmpty();
            operator.commit();
        }
        world.pass(A_MOMENT);
        assertThat(ann.read()).singleElement().asString().doesNotStartWith("You take");
        assertThat(Yard.holderOf(database, "t/mug")).isEqualTo("Barn");
    }

    @Test
    void aLockedPlayerCanTalkAndHoldsUpNobodyWhoMovesInTheSameTick() throws SQLException {
        try (Connection operator = Yard.leaveOpen(database, LOCK_ANN)) {
            List.of("say before", "east", "say after").forEach(ann::type);
            List.of("say ready", "east").forEach(bob::type);
            world.pass(A_MOMENT);
            assertThat(bob.read()).containsOnlyOnce("Barn");
            assertThat(ann.read()).contains("You say, \"before\"").doesNotContain("Barn", "You say, \"after\"");
            operator.commit();
        }
        world.pass(A_MOMENT);
        assertThat(ann.read()).containsOnlyOnce("Barn").endsWith("You say, \"after\"");
    }

    @Test
    void everyWaitingCommandIsRefusedAtTheStatedTime() throws SQLException {
        List<Player> crowd =
                world.join(IntStream.range(0, 10).mapToObj(n -> "P" + n).toArray(String[]::new));
        try (Connection operator = Yard.leaveOpen(database, LOCK_MUG)) {
            crowd.forEach(player -> player.type("take mug"));
            world.settle();
            world.stepAfter(Duration.ofMillis(Tick.MAX_BLOCKED_MS - 1));
            assertThat(crowd).allSatisfy(player -> assertThat(player.read()).isEmpty());
            world.stepAfter(Duration.ofMillis(1));
            assertThat(crowd)
                    .allSatisfy(player ->
                            assertThat(player.read()).singleElement().asString().contains("nothing happened"));
            operator.commit();
        }
        world.pass(A_MOMENT);
        assertThat(Yard.holderOf(database, "t/mug")).isEqualTo("Yard");
    }

    @Test
    void aLockedTableHoldsUpOnlyWritersAndSwitchesNothingOff() throws SQLException {
        List<Player> crowd =
                world.join(IntStream.range(0, 6).mapToObj(n -> "P" + n).toArray(String[]::new));
        try (Connection operator = Yard.leaveOpen(database, "LOCK position_components IN EXCLUSIVE MODE")) {
            crowd.forEach(player -> player.type("east"));
            assertThat(ann.run("say hello")).endsWith("You say, \"hello\"");
            world.pass(Duration.ofSeconds(2));
            assertThat(crowd).allSatisfy(player -> assertThat(player.read()).containsExactly("Ann says, \"hello\""));
            operator.commit();
        }
        world.pass(A_MOMENT);
        assertThat(crowd).allSatisfy(player -> assertThat(player.read()).containsOnlyOnce("Barn"));
    }

    @Test
    void aLockedClockHoldsUpNoReader() throws SQLException {
        try (Connection operator = Yard.leaveOpen(database, "LOCK engine.clock")) {
            world.stepAfter(Duration.ofSeconds(10));
            assertThat(ann.run("look")).contains("Exits: east");
            operator.commit();
        }
    }

    @Test
    void aTakeoverDropsTheOldConnectionsWaitingCommand() throws SQLException {
        try (Connection operator = Yard.leaveOpen(database, LOCK_MUG)) {
            ann.run("take mug");
            world.join("Ann");
            operator.commit();
        }
        world.pass(A_MOMENT);
        assertThat(ann.read()).endsWith("(disconnected)");
        assertThat(Yard.holderOf(database, "t/mug")).isEqualTo("Yard");
    }
}
