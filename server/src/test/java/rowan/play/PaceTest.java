package rowan.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class PaceTest {
    private static final long SECOND = Duration.ofSeconds(1).toNanos();

    /** The clock's origin is arbitrary, and may be negative. */
    private long now = -5 * SECOND;

    @Test
    void twentyCommandsASecondNeverWait() {
        Pace pace = new Pace(50, () -> now);
        for (int i = 0; i < 20 * 600; i++) {
            assertThat(pace.reserve()).isZero();
            now += SECOND / 20;
        }
    }

    @Test
    void aFloodGetsOneBurstAndThenThePace() {
        Pace pace = new Pace(50, () -> now);
        long start = now;
        for (int i = 0; i < 200 + 500; i++) {
            now += pace.reserve().toNanos();
        }
        assertThat(now - start).isEqualTo(10 * SECOND);
    }

    @Test
    void aLongRestEarnsNoLargerBurst() {
        Pace pace = new Pace(50, () -> now);
        now += 3600 * SECOND;
        for (int i = 0; i < 200; i++) {
            assertThat(pace.reserve()).isZero();
        }
        assertThat(pace.reserve()).isEqualTo(Duration.ofMillis(20));
    }

    @Test
    void zeroIsNoLimit() {
        Pace pace = new Pace(0, () -> now);
        for (int i = 0; i < 10_000; i++) {
            assertThat(pace.reserve()).isZero();
        }
    }
}
