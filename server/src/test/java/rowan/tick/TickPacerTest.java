package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TickPacerTest {
    private static final long MS = 1_000_000;

    private final TickPacer pacer = new TickPacer(0);
    private long nowNanos;

    @Test
    void aQuietGameNeverWaits() {
        assertThat(gapAfter(10_000, 100, 10)).isZero();
    }

    @Test
    void aLonePlayerNeverWaitsHoweverFastTheyType() {
        assertThat(gapAfter(10_000, 5_000, 1)).isZero();
    }

    @Test
    void theGapGrowsWithTheLoadUpToALimitAndEndsWithIt() {
        assertThat(gapAfter(10_000, 500, 20_000)).isBetween(9 * MS, 11 * MS);
        assertThat(gapAfter(10_000, 20_000, 20_000)).isEqualTo(20 * MS);
        assertThat(gapAfter(10_000, 0, 20_000)).isZero();
    }

    @Test
    void commandsThatOnlyReadWaitLessAndDoNotPutOffTheNextWrites() {
        gapAfter(10_000, 2_000, 2_000);
        long writesNanos = pacer.nextWriteNanos();
        assertThat(pacer.nextTickNanos() - nowNanos).isBetween(MS / 2, 2 * MS);

        pacer.begin(nowNanos + 5 * MS, 10, false, 2_000);

        assertThat(pacer.nextWriteNanos()).isEqualTo(writesNanos).isEqualTo(nowNanos + 20 * MS);
    }

    private long gapAfter(int ms, int commandsASecond, int players) {
        long next = 0;
        for (int passed = 0; passed < ms; passed += 10) {
            nowNanos += 10 * MS;
            pacer.begin(nowNanos, commandsASecond / 100, true, players);
            next = pacer.nextWriteNanos();
        }
        return next - nowNanos;
    }
}
