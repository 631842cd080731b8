package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.content.BundledWorld;
import rowan.testing.Slow;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;

/** What the transcripts of private zones cannot show: the size of a slice, and a copy that fails. */
@Slow
class PrivateZonesTest {
    private final TestDatabase database = TestDatabase.of(BundledWorld.NONE, Set.of("instances"));
    private SteppedWorld world;
    private Player ann;
    private Player bob;

    @BeforeEach
    void start() {
        database.execute("""
                SELECT world.start(world.room('town/lane', 'Lane')), world.room('pit/top', 'Pit'),
                       world.room('den/top', 'Den');
                SELECT world.exit('town/lane', 'down', 'pit/top'), world.exit('town/lane', 'in', 'den/top');
                SELECT world.private_zone('pit', '1 second'), world.private_zone('den')""");
        world = new SteppedWorld(database);
        List<Player> players = world.join("Ann", "Bob");
        ann = players.get(0);
        bob = players.get(1);
    }

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aLargeCopyIsMadeAndClearedInSlices() {
        database.execute("""
                SELECT world.thing('pit/bone' || n, 'a bone', 'pit/top') FROM generate_series(1, 700) AS n;
                CREATE TABLE tally (tick xid8 DEFAULT pg_current_xact_id(), change text, things bigint);
                CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                    INSERT INTO tally (change, things) SELECT TG_OP, count(*) FROM changed; RETURN NULL; END $$;
                CREATE TRIGGER made AFTER INSERT ON name_components REFERENCING NEW TABLE AS changed
                EXECUTE FUNCTION tally();
                CREATE TRIGGER gone AFTER DELETE ON entities REFERENCING OLD TABLE AS changed
                EXECUTE FUNCTION tally()""");
        String entities = database.value("SELECT count(*) FROM entities");

        ann.run("down");
        passUntil("NOT EXISTS (SELECT FROM zone_copy_waits)");
        assertThat(String.join("\n", ann.read())).contains("Pit", "700 bones");
        ann.run("up");
        passUntil("NOT EXISTS (SELECT FROM game.zone_copies)");

        assertThat(database.value("SELECT count(*) FROM entities")).isEqualTo(entities);
        assertThat(mostInOneTick("INSERT")).isBetween(1, 500);
        assertThat(mostInOneTick("DELETE")).isBetween(1, 301);
    }

    @Test
    void aCopyThatCannotBeMadeIsGivenUpAndHoldsUpNoOther() {
        database.execute("ALTER TABLE room_components ADD CHECK (title <> 'Pit') NOT VALID");

        ann.run("down");
        bob.run("in");
        world.pass(Duration.ofSeconds(3));

        assertThat(ann.read()).contains("That place could not be made ready for you. Please tell the staff.");
        assertThat(bob.read()).contains("Den");
        assertThat(database.column("SELECT zone FROM game.zone_copies")).containsExactly("den");
    }

    private void passUntil(String condition) {
        for (int second = 0;
                second < 60 && database.value("SELECT " + condition).equals("f");
                second++) {
            world.pass(Duration.ofSeconds(1));
        }
    }

    private int mostInOneTick(String change) {
        return Integer.parseInt(database.value(
                "SELECT sum(things) FROM tally WHERE change = '" + change + "' GROUP BY tick ORDER BY 1 DESC LIMIT 1"));
    }
}
