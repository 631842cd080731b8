package rowan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

class RoundWatchTest {
    @Test
    void onlyTicksWithARoundAreTimed() throws SQLException {
        TestDatabase database = TestDatabase.engine();
        try (SteppedWorld world = new SteppedWorld(database);
                Connection connection = database.address().connect()) {
            CreatureLoad wilds = new CreatureLoad(3, 0);
            wilds.populate(connection);
            RoundWatch.timeUntil(connection, System.nanoTime());

            world.pass(Duration.ofSeconds(5));
            // This query's reply comes after every notification.
            double rounds = wilds.rounds(connection);
            Histogram micros = RoundWatch.timeUntil(connection, System.nanoTime() + 1_000_000_000);

            assertThat(rounds).isEqualTo(3);
            assertThat(micros.getTotalCount()).isEqualTo(3);
        }
    }
}
