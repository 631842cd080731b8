package rowan.net;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rowan.protocol.Limits;

class SeatsTest {
    private final Seats seats = new Seats(Limits.standard(), 2, 1);

    @Test
    void oneAddressAtItsLimitDoesNotKeepOutAnother() {
        assertThat(seats.takeOrRefuse("a")).isEmpty();
        assertThat(seats.takeOrRefuse("a").orElseThrow()).contains("your address");
        assertThat(seats.takeOrRefuse("b")).isEmpty();
    }

    @Test
    void aFullServerRefusesUntilASeatIsReleased() {
        seats.takeOrRefuse("a");
        seats.takeOrRefuse("b");
        assertThat(seats.takeOrRefuse("c").orElseThrow()).contains("full (2 connections)");
        seats.release("a");
        assertThat(seats.takeOrRefuse("a")).isEmpty();
    }
}
