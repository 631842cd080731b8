package rowan.login;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * Limits wrong passwords and sign-ups. Nothing is counted by name alone, so a stranger cannot lock an owner out; and one
 * name can use up only a little of what its address is allowed, so a forgetful player does not lock the neighbours out.
 */
final class Throttle {
    static final int GUESSES_PER_ACCOUNT = 5;
    static final int GUESSES_PER_ORIGIN = 60;
    static final int SIGN_UPS_PER_ORIGIN = 60;

    private final boolean limitsOrigins;
    private final RateLimit accountGuesses;
    private final RateLimit originGuesses;
    private final RateLimit signUps;

    Throttle(boolean limitsOrigins, LongSupplier nanoClock) {
        this.limitsOrigins = limitsOrigins;
        accountGuesses = new RateLimit(GUESSES_PER_ACCOUNT, Duration.ofMinutes(1), nanoClock);
        originGuesses = new RateLimit(GUESSES_PER_ORIGIN, Duration.ofSeconds(6), nanoClock);
        signUps = new RateLimit(SIGN_UPS_PER_ORIGIN, Duration.ofSeconds(10), nanoClock);
    }

    /** Tries a password. It counts as wrong until it proves right, so guessing in parallel gains nothing. */
    boolean guess(Origin origin, long accountId, BooleanSupplier isRight) throws Refusal {
        String accountKey = accountId + " " + origin.network();
        if (!accountGuesses.take(accountKey)) {
            throw new Refusal(Wording.TOO_MANY_GUESSES);
        }
        if (limitsOrigins && !originGuesses.take(origin.network())) {
            accountGuesses.giveBack(accountKey);
            throw new Refusal(Wording.TOO_MANY_GUESSES);
        }
        if (!isRight.getAsBoolean()) {
            return false;
        }
        accountGuesses.giveBack(accountKey);
        originGuesses.giveBack(origin.network());
        return true;
    }

    /** A token names no account, so only its address is charged. It counts as wrong until {@link #tokenWasRight}. */
    void countToken(Origin origin) throws Refusal {
        if (limitsOrigins && !originGuesses.take(origin.network())) {
            throw new Refusal(Wording.TOO_MANY_GUESSES);
        }
    }

    void tokenWasRight(Origin origin) {
        originGuesses.giveBack(origin.network());
    }

    void countSignUp(Origin origin) throws Refusal {
        if (limitsOrigins && !signUps.take(origin.network())) {
            throw new Refusal(Wording.TOO_MANY_SIGN_UPS);
        }
    }
}
