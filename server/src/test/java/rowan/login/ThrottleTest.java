package rowan.login;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ThrottleTest {
    private static final Origin HOME = Origin.of("192.0.2.1");
    private static final Origin AWAY = Origin.of("192.0.2.2");

    private long nanos = Long.MAX_VALUE - 1000;
    private Throttle throttle = new Throttle(true, () -> nanos);

    @Test
    void wrongPasswordsLockOneAccountAtOneAddress() {
        guessWrong(HOME, 1, 1000);

        assertThat(admits(HOME, 1)).isFalse();
        assertThat(admits(AWAY, 1)).isTrue();
        assertThat(admits(HOME, 2)).isTrue();
    }

    @Test
    void oneGuessComesBackEachMinuteHoweverOftenItIsAskedFor() {
        assertThat(guessWrong(HOME, 1, 100)).isEqualTo(5);
        pass(Duration.ofSeconds(59));
        assertThat(guessWrong(HOME, 1, 100)).isZero();
        pass(Duration.ofSeconds(1));
        assertThat(guessWrong(HOME, 1, 100)).isEqualTo(1);
        pass(Duration.ofDays(1));
        assertThat(guessWrong(HOME, 1, 100)).isEqualTo(5);
    }

    @Test
    void rightPasswordsNeitherCostNorEarnGuesses() {
        guessWrong(HOME, 1, 3);
        for (int i = 0; i < 200; i++) {
            assertThat(admits(HOME, 1)).isTrue();
        }
        assertThat(guessWrong(HOME, 1, 100)).isEqualTo(2);
    }

    @Test
    void aGuessCountsWhileItIsStillBeingChecked() throws Refusal {
        guessWrong(HOME, 1, 4);

        assertThat(throttle.guess(HOME, 1, () -> !admits(HOME, 1))).isTrue();
    }

    @Test
    void guessingAtManyAccountsLocksTheAddress() {
        assertThat(guessAtManyAccounts()).isEqualTo(60);
        assertThat(admits(AWAY, 1)).isTrue();

        pass(Duration.ofSeconds(6));
        assertThat(admits(HOME, 99)).isTrue();
    }

    @Test
    void signUpsAreLimitedByAddress() throws Refusal {
        for (int i = 0; i < 60; i++) {
            throttle.countSignUp(HOME);
        }
        assertThatThrownBy(() -> throttle.countSignUp(HOME)).hasMessage("TOO_MANY_SIGN_UPS");

        throttle.countSignUp(AWAY);
        pass(Duration.ofSeconds(10));
        throttle.countSignUp(HOME);
    }

    @Test
    void aLoadTestLiftsTheLimitOnAddressesButNotOnAccounts() {
        throttle = new Throttle(false, () -> nanos);

        assertThat(guessAtManyAccounts()).isEqualTo(100 * 5);
    }

    @Test
    void anIpv6NetworkCountsAsOneAddress() {
        assertThat(Origin.of("2001:db8:0:1::1"))
                .isEqualTo(Origin.of("2001:db8:0:1:a:b:c:d"))
                .isNotEqualTo(Origin.of("2001:db8:0:2::1"));
        assertThat(Origin.of("::ffff:192.0.2.1")).isEqualTo(HOME);
    }

    @Test
    void aFullLimitForgetsTheKeyLongestUnused() {
        RateLimit limit = new RateLimit(1, Duration.ofHours(1), () -> nanos);
        limit.take("idle");
        limit.take("busy");
        for (int i = 0; i < RateLimit.MAX_KEYS; i++) {
            limit.take("key " + i);
            assertThat(limit.take("busy")).isFalse();
        }
        assertThat(limit.take("idle")).isTrue();
    }

    private int guessAtManyAccounts() {
        int checked = 0;
        for (int account = 0; account < 100; account++) {
            checked += guessWrong(HOME, account, 10);
        }
        return checked;
    }

    /** Returns how many of the guesses were checked. */
    private int guessWrong(Origin origin, long account, int guesses) {
        int checked = 0;
        for (int i = 0; i < guesses; i++) {
            try {
                throttle.guess(origin, account, () -> false);
                checked++;
            } catch (Refusal refusal) {
                assertThat(refusal.reason()).isEqualTo(Wording.TOO_MANY_GUESSES);
            }
        }
        return checked;
    }

    private boolean admits(Origin origin, long account) {
        try {
            return throttle.guess(origin, account, () -> true);
        } catch (Refusal refusal) {
            return false;
        }
    }

    private void pass(Duration time) {
        nanos += time.toNanos();
    }
}
