package rowan.starter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

/** The parts of the bundled world that one player cannot do. CareerTest shows that several can. */
@Slow
class NeedsCompanyTest {
    @ParameterizedTest
    @ValueSource(strings = {"bargee", "lamplighter", "eeler", "bonesetter"})
    void theAuditorKillsOnePlayerOfLevelTen(String calling) {
        TestDatabase database = TestDatabase.starter();
        HeadStart headStart = new HeadStart(10, "below/chamber", List.of());
        headStart.offerIn(database);
        try (SteppedWorld world = new SteppedWorld(database)) {
            Party party = new Party(world);
            Adventurer ann = party.admit("Ann");
            party.act(ann, "calling " + calling);
            headStart.giveTo(ann, party, database);
            assertThat(ann.level()).isEqualTo(10);

            assertThatThrownBy(() -> party.kill(List.of(ann), "auditor", List.of("stamp ledger", "press seal")))
                    .hasMessageContaining("You wake, weak and cold");
            assertThat(Double.parseDouble(database.value("""
                    SELECT health::float / max_health FROM health_components WHERE game.is_a(entity_id, 'auditor')""")))
                    .as("the share of its health that the Auditor has left")
                    .isGreaterThan(0.3);
        }
    }

    @Test
    void theDrainTakesTwo() {
        TestDatabase database = TestDatabase.starter();
        database.execute("SELECT world.start('abbey/sluice'), world.detach('abbey/culvert', 'dark')");
        try (SteppedWorld world = new SteppedWorld(database)) {
            SteppedWorld.Player ann = world.join("Ann").get(0);
            assertThat(ann.run("wind windlass. south. east"))
                    .contains("The gate is down. Somebody else must wind the windlass, and stay with it.")
                    .doesNotContain("The Great Drain");

            SteppedWorld.Player bob = world.join("Bob").get(0);
            assertThat(ann.run("east")).contains("The gate is down. Whoever is up there has yet to wind the windlass.");
            bob.run("wind windlass");
            assertThat(ann.run("east")).contains("The Great Drain");

            bob.run("north");
            assertThat(ann.run("pull boot")).anyMatch(line -> line.contains("Somebody must be holding the windlass"));

            bob.run("south. wind windlass");
            assertThat(ann.run("pull boot")).contains("Quest finished: Work for Two.");
            assertThat(bob.read()).contains("Quest finished: Work for Two.");
        }
    }
}
