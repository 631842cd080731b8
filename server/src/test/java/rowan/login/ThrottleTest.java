package rowan.login;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import rowan.protocol.Limits;

class ThrottleTest {
    private static final RateLimitKey HOME = RateLimitKey.of("192.0.2.1");
    private static final RateLimitKey AWAY = RateLimitKey.of("192.0.2.2");

    private long nanos = Long.MAX_VALUE - 1000;
    private Throttle throttle = new Throttle(Limits.standard(), () -> nanos);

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
    void aGuessCountsWhileItIsStillBeingChecked() throws LoginRefused {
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
    void signUpsPastTheLimitWaitTheirTurnAndThenAreRefused() {
        for (int i = 0; i < 60; i++) {
            assertThat(signUp(caller(HOME))).isEqualTo("done");
        }
        RequestContext next = caller(HOME);
        assertThat(List.of(signUp(next), signUp(caller(HOME)), signUp(caller(HOME)), signUp(caller(HOME))))
                .containsExactly("SIGN_UP_WAITS 10", "SIGN_UP_WAITS 20", "SIGN_UP_WAITS 30", "TOO_MANY_SIGN_UPS 0");

        assertThat(signUp(caller(AWAY))).isEqualTo("done");
        pass(Duration.ofSeconds(10));
        assertThat(signUp(next)).isEqualTo("done");
        assertThat(signUp(caller(HOME))).isEqualTo("SIGN_UP_WAITS 30");
    }

    @Test
    void anOwnerAtHomeIsNotHeldToWhatTheAddressHasGuessed() throws LoginRefused {
        guessAtManyAccounts();

        assertThat(throttle.guessFromLastAddress(caller(HOME), 1, () -> true)).isTrue();
    }

    @Test
    void guessesAtHomeAreSpacedOutAndThenRefused() {
        List<String> outcomes = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            try {
                outcomes.add(String.valueOf(throttle.guessFromLastAddress(caller(HOME), 1, () -> false)));
            } catch (LoginRefused refusal) {
                outcomes.add(describe(refusal));
            }
        }

        assertThat(outcomes.subList(4, 9))
                .containsExactly("false", "GUESS_WAITS 10", "GUESS_WAITS 20", "GUESS_WAITS 30", "TOO_MANY_GUESSES 0");
    }

    @Test
    void aLoadTestLiftsTheLimitOnAddressesButNotOnAccounts() {
        throttle = new Throttle(Limits.forLoadTest(), () -> nanos);

        assertThat(guessAtManyAccounts()).isEqualTo(100 * 5);
    }

    @Test
    void anIpv6NetworkCountsAsOneAddress() {
        assertThat(RateLimitKey.of("2001:db8:0:1::1"))
                .isEqualTo(RateLimitKey.of("2001:db8:0:1:a:b:c:d"))
                .isNotEqualTo(RateLimitKey.of("2001:db8:0:2::1"));
        assertThat(RateLimitKey.of("::ffff:192.0.2.1")).isEqualTo(HOME);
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

    private static RequestContext caller(RateLimitKey origin) {
        return new RequestContext(origin.network(), false, new AtomicBoolean());
    }

    private String signUp(RequestContext caller) {
        try {
            throttle.countSignUp(caller);
            return "done";
        } catch (LoginRefused refusal) {
            return describe(refusal);
        }
    }

    private static String describe(LoginRefused refusal) {
        return refusal.reason() + " " + refusal.delay().toSeconds();
    }

    private int guessAtManyAccounts() {
        int checked = 0;
        for (int account = 0; account < 100; account++) {
            checked += guessWrong(HOME, account, 10);
        }
        return checked;
    }

    /** Returns how many of the guesses were checked. */
    private int guessWrong(RateLimitKey origin, long account, int guesses) {
        int checked = 0;
        for (int i = 0; i < guesses; i++) {
            try {
                throttle.guess(origin, account, () -> false);
                checked++;
            } catch (LoginRefused refusal) {
                assertThat(refusal.reason()).isEqualTo(LoginMessages.TOO_MANY_GUESSES);
            }
        }
        return checked;
    }

    private boolean admits(RateLimitKey origin, long account) {
        try {
            return throttle.guess(origin, account, () -> true);
        } catch (LoginRefused refusal) {
            return false;
        }
    }

    private void pass(Duration time) {
        nanos += time.toNanos();
    }
}
