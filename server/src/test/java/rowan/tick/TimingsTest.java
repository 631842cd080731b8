package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TimingsTest {
    private long second = 1_000;
    private final Timings timings = new Timings(() -> Instant.ofEpochSecond(second));

    @Test
    void sumsEachWholeSecondAndLeavesNoGaps() {
        tick(2, 5_000);
        tick(1, 9_000);
        second += 2;
        tick(7, 1_000);

        assertThat(timings.recent())
                .containsExactly(
                        new Timings.Second(1_000, 2, 3, 14, 9, 2, Map.of("moving/go", 6L)),
                        new Timings.Second(1_001, 0, 0, 0, 0, 0, Map.of()));
    }

    @Test
    void forgetsOldSecondsButNotTheirTotals() {
        for (int i = 0; i < 400; i++, second++) {
            tick(1, 5_000);
        }

        assertThat(timings.recent()).hasSize(300).allMatch(each -> each.ticks() == 1);
        assertThat(timings.totals())
                .isEqualTo(new Timings.Totals(400, 400, 2_000, 5, 400, Map.of("moving/go", 1_200L)));
    }

    private void tick(int commands, long nanos) {
        timings.systemRan("moving/go", 3_000);
        timings.committed(1_000);
        timings.tickEnded(commands, nanos);
    }
}
