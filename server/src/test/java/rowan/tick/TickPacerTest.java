package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TickPacerTest {
    private static final long MS = 1_000_000;

    private final TickPacer pacer = new TickPacer(0);
    private long nowNanos;

    @Test
    void aQuietGameNeverWaits() {
        assertThat(gapAfter(10_000, 100, 100)).isZero();
    }

    @Test
    void aLonePlayerNeverWaitsHoweverFastTheyType() {
        assertThat(gapAfter(10_000, 5_000, 1)).isZero();
    }

    @Test
    void theGapGrowsWithTheLoadUpToALimitAndEndsWithIt() {
        assertThat(gapAfter(10_000, 1_000, 20_000)).isBetween(4 * MS, 6 * MS);
        assertThat(gapAfter(10_000, 20_000, 20_000)).isEqualTo(30 * MS);
        assertThat(gapAfter(10_000, 0, 20_000)).isZero();
    }

    private long gapAfter(int ms, int commandsASecond, int players) {
        long next = 0;
        for (int passed = 0; passed < ms; passed += 10) {
            nowNanos += 10 * MS;
            next = pacer.begin(nowNanos, commandsASecond / 100, players);
        }
        return next - nowNanos;
    }
}
