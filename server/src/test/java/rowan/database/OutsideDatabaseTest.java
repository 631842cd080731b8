package rowan.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import rowan.testing.Slow;
import rowan.testing.TestDatabase;

@Slow
class OutsideDatabaseTest {
    @Test
    void anotherEncodingIsRefused() {
        try (TestDatabase database = TestDatabase.encodedAs("LATIN1")) {
            assertThatThrownBy(() -> OutsideDatabase.open(database.address()))
                    .hasMessageContainingAll("LATIN1", "needs UTF8", "C.UTF-8");
        }
    }

    @Test
    void aLocaleThatKnowsOnlyAsciiIsNoticed() throws SQLException {
        try (TestDatabase ascii = TestDatabase.encodedAs("UTF8");
                TestDatabase usual = TestDatabase.blank();
                Connection toAscii = ascii.address().connect();
                Connection toUsual = usual.address().connect()) {
            assertThat(OutsideDatabase.knowsLetterCase(toAscii)).isFalse();
            assertThat(OutsideDatabase.knowsLetterCase(toUsual)).isTrue();
        }
    }

    @Test
    void aMissingDatabaseIsNamed() {
        try (TestDatabase database = TestDatabase.blank()) {
            assertThatThrownBy(() -> OutsideDatabase.open(database.address().withDatabase("rowan_absent")))
                    .hasMessageContainingAll("rowan_absent", "CREATE DATABASE");
        }
    }
}
