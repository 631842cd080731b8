package rowan.database;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import rowan.testing.TestDatabase;

class OutsideDatabaseTest {
    @Test
    void anotherEncodingIsRefused() {
        try (TestDatabase database = TestDatabase.encodedAs("LATIN1")) {
            assertThatThrownBy(() -> OutsideDatabase.open(database.address()))
                    .hasMessageContainingAll("LATIN1", "needs UTF8");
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
