package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

class DisconnectSweeperTest {
    private static final String ONLINE =
            "SELECT name FROM accounts JOIN online_components ON entity_id = character_id ORDER BY name";

    @Test
    void bodiesLeaveThoughLoseLinkFailsOrIsSwitchedOffAndWhoeverCameBackStays() {
        TestDatabase database = Yard.create();
        try (SteppedWorld world = new SteppedWorld(database)) {
            List<Player> players = world.join("Ann", "Bob", "Cat", "Dan", "Eve", "Fay");
            database.execute("""
                    CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'broken'; END $$;
                    CREATE TRIGGER fail BEFORE UPDATE OF leaves_at_ms ON online_components
                    FOR EACH ROW WHEN (NEW.leaves_at_ms IS NOT NULL AND NEW.epoch > 0) EXECUTE FUNCTION fail()""");
            for (Player player : players.subList(0, 5)) {
                player.dropLink();
                world.settle();
            }
            world.join("Bob");
            assertThat(database.column(ONLINE)).hasSize(6);

            for (int step = 0; step < 10; step++) {
                world.stepAfter(Duration.ofSeconds(5));
            }
            assertThat(database.column(ONLINE)).containsExactly("Bob", "Fay");
        }
    }
}
