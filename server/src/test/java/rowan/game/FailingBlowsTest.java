package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

/** A replacement for {@code combat/blow} that fails on one blow loses only that blow. */
class FailingBlowsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "actor, 7 / (actor <> world.id('t/rat'))::integer AS amount | division by zero",
                "nullif(actor, world.id('t/rat')) AS actor, 7 AS amount | must name its actor"
            })
    void theOtherBlowsLandAndTheFaultIsRecorded(String columns, String error) {
        TestDatabase database = TestDatabase.engine();
        database.execute("""
                SELECT world.start(world.room('t/yard', 'Yard'));
                SELECT world.prefab('beast', '{"health": {"health": 100}, "type": {}}');
                SELECT world.thing('t/rat', 'a rat', place => 't/yard', prefabs => '{beast}');
                SELECT world.system('my_blows', replaces => 'combat/blow',
                                    sql => $$ SELECT 'damage' AS kind, %s FROM batch $$)""".formatted(columns));
        try (SteppedWorld world = new SteppedWorld(database)) {
            Player ann = world.join("Ann").get(0);
            ann.run("kill rat");
            world.pass(Duration.ofSeconds(3));

            assertThat(ann.read()).isNotEmpty().containsOnly("You hit the rat with your fists for 7.");
            assertThat(database.value("SELECT error FROM system_faults WHERE system = 'my_blows' AND NOT is_off"))
                    .contains(error);
        }
    }
}
