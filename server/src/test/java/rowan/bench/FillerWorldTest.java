package rowan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import rowan.testing.TestDatabase;

class FillerWorldTest {
    @Test
    void theWorldGrowsToTheSizeAskedForAndEveryThingHasAPlace() throws SQLException {
        try (TestDatabase database = TestDatabase.engine();
                Connection connection = database.address().connect()) {
            long size = FillerWorld.count(connection) + 104;

            FillerWorld.fill(connection, size, line -> {});
            FillerWorld.fill(connection, 10, line -> {});

            assertThat(FillerWorld.count(connection)).isEqualTo(size);
            assertThat(database.value("SELECT count(*) FROM room_components WHERE title LIKE 'Storeroom %'"))
                    .isEqualTo("5");
            assertThat(database.value("SELECT count(*) FROM name_components WHERE game.room_of(entity_id) IS NOT NULL"))
                    .isEqualTo("89");
        }
    }
}
