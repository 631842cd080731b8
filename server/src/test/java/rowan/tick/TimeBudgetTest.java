package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import rowan.protocol.command.Delivery;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

class TimeBudgetTest {
    private static final long SLOW = 417;

    private final TimeBudget budget = new TimeBudget(Duration.ofSeconds(1));

    private record Actor(long actor) implements PlayerHandle {
        @Override
        public void deliver(Delivery delivery) {}

        @Override
        public void evict() {}
    }

    @Test
    void theOneSlowPlayerAmongAThousandIsFoundAndIsAloneCharged() {
        List<Work> everyone = turnsOf(1000);
        budget.ran(everyone, 100, true, 0);
        int steps = 0;
        while (budget.readyAtMs(SLOW) <= 0) {
            List<List<Work>> ticks = budget.group(everyone);
            assertThat(ticks.stream().flatMap(List::stream)).hasSize(1000).doesNotHaveDuplicates();
            ticks.forEach(
                    tick -> budget.ran(tick, tick.size() / 10 + (tick.contains(turnOf(SLOW)) ? 600 : 2), true, 0));
            assertThat(++steps).isLessThan(40);
        }

        assertThat(LongStream.range(0, 1000).filter(actor -> budget.readyAtMs(actor) > -20_000))
                .containsExactly(SLOW);
    }

    @Test
    void ordinaryCommandsCostNothingHoweverManyThereAre() {
        LongStream.range(0, 10_000).forEach(nowMs -> budget.ran(turnsOf(1), 15, true, nowMs));

        assertThat(budget.readyAtMs(0)).isNegative();
    }

    @Test
    void nobodyPaysForADistantDatabase() {
        for (long nowMs = 0; nowMs < 100_000; nowMs += 200) {
            budget.ran(turnsOf(1), nowMs % 1000 == 0 ? 30 : 120, true, nowMs);
        }
        budget.ran(turnsOf(50), 150, true, 100_000);

        assertThat(budget.readyAtMs(0)).isNegative();
        assertThat(budget.group(turnsOf(50))).hasSize(1);
    }

    @Test
    void neitherAHiccupNorAHeavyMixSplitsTicks() {
        budget.ran(turnsOf(7), 5, true, 0);
        budget.ran(turnsOf(7), 800, true, 100);
        LongStream.range(1, 200).forEach(second -> budget.ran(turnsOf(1000), 950, true, second * 1000));

        assertThat(budget.group(turnsOf(1000))).hasSize(1);
    }

    @Test
    void whenEveryTickIsSlowAStepStillRunsFewOfThem() {
        List<Work> everyone = turnsOf(1000);
        budget.ran(everyone, 20, true, 0);
        for (int step = 0; step < 20; step++) {
            List<List<Work>> ticks = budget.group(everyone);
            assertThat(ticks).hasSizeLessThan(10);
            ticks.forEach(tick -> budget.ran(tick, 900, true, 0));
        }
        assertThat(budget.group(everyone)).hasSizeGreaterThan(1);
    }

    @Test
    void ticksThatWriteAreNotJudgedByThoseThatOnlyRead() {
        List<Work> everyone = turnsOf(1000);
        for (int step = 0; step < 20; step++) {
            budget.ran(everyone, 20, false, 0);
            budget.ran(everyone, 600, true, 0);
        }
        assertThat(budget.group(everyone)).hasSize(1);
    }

    /** Game time stands still unless the test passes it, and the verb sleeps, so no figure here depends on speed. */
    @Test
    void aPlayerWhoOverspendsWaitsAlone() {
        TestDatabase database = Yard.create();
        database.execute("""
                SELECT world.verb('ponder'), world.message('pondered', 'You ponder.');
                SELECT world.system('ponder', 'verb', reads => '{ponder}',
                    sql => $$SELECT 'pondered' AS kind, actor FROM batch WHERE pg_sleep(0.9) IS NOT NULL$$)""");
        try (SteppedWorld world = new SteppedWorld(database, database.address(), Duration.ofSeconds(2))) {
            List<Player> players = world.join("Ann", "Bob");
            Player ann = players.get(0);
            players.get(1).run("save. save. save");
            List<String> before = ann.run("ponder. ".repeat(9));

            assertThat(before).hasSizeLessThan(9).startsWith("You ponder.");
            assertThat(players.get(1).run("take mug")).containsExactly("You take the mug.");
            world.settleThroughLocks();
            List<String> after = ann.read();
            assertThat(after).anyMatch(line -> line.contains("will wait a moment"));
            assertThat(List.of(before, after).stream().flatMap(List::stream))
                    .filteredOn("You ponder."::equals)
                    .hasSize(9);
        }
    }

    private static List<Work> turnsOf(int players) {
        return LongStream.range(0, players).mapToObj(TimeBudgetTest::turnOf).toList();
    }

    private static Work turnOf(long actor) {
        return new Work.Request(new TickRequest.Leave(new Actor(actor)), 0, null);
    }
}
