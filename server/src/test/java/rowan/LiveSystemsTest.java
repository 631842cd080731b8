package rowan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rowan.testing.RunningServer;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

/** A running server hears of a system, of its being switched on, and of its repair. */
class LiveSystemsTest {
    private static final String REPORT = "The system chime failed";

    @Test
    void aSystemThatFailsIsReportedAndMendedWithNoRestart() throws Exception {
        try (TestDatabase database = Yard.create();
                RunningServer server = new RunningServer(database.address(), 0)) {
            TelnetClient ann = server.signUp("Ann");
            database.execute("""
                    UPDATE accounts SET role = 'builder';
                    SELECT world.message('chimed', 'A clock chimes.');
                    SELECT world.system('chime', 'timer', $$SELECT (1 / (seed - seed))::text AS kind FROM tick$$,
                                        every => '1s')""");
            ann.await(REPORT);
            ann.send("systems on chime");
            assertThat(ann.await(REPORT)).contains("The system chime is switched on.");

            database.execute(
                    "SELECT world.system('chime', sql => $$SELECT 'chimed' AS kind, entity_id AS actor FROM online_components$$)");
            ann.await("A clock chimes.");
            assertThat(database.column("SELECT system FROM system_faults")).isEmpty();
        }
    }
}
