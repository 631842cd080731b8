package rowan.net;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rowan.protocol.Limits;

class ConnectionCountsTest {
    private final ConnectionCounts counts = new ConnectionCounts(Limits.standard(), 2, 1);

    @Test
    void oneAddressAtItsLimitDoesNotKeepOutAnother() {
        assertThat(counts.takeOrRefuse("a")).isEmpty();
        assertThat(counts.takeOrRefuse("a").orElseThrow()).contains("your address");
        assertThat(counts.takeOrRefuse("b")).isEmpty();
    }

    @Test
    void aFullServerRefusesUntilASeatIsReleased() {
        counts.takeOrRefuse("a");
        counts.takeOrRefuse("b");
        assertThat(counts.takeOrRefuse("c").orElseThrow()).contains("full (2 connections)");
        counts.release("a");
        assertThat(counts.takeOrRefuse("a")).isEmpty();
    }
}
