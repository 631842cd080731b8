package rowan.login;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/**
 * Limits wrong passwords and sign-ups. Nothing is counted by name alone, so a stranger cannot lock an owner out. Nor can
 * a neighbour: many players may share an address, so what honest ones do from there waits its turn before it is refused.
 */
final class Throttle {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private final Limits limits;
    private final RateLimit accountGuesses;
    private final RateLimit homeGuesses;
    private final RateLimit originGuesses;
    private final RateLimit signUps;

    Throttle(Limits limits, LongSupplier nanoClock) {
        this.limits = limits;
        accountGuesses = new RateLimit(limits.of(Limit.GUESSES_PER_ACCOUNT), Duration.ofMinutes(1), nanoClock);
        homeGuesses = new RateLimit(limits.of(Limit.GUESSES_PER_ACCOUNT), Duration.ofSeconds(10), nanoClock);
        originGuesses = new RateLimit(limits.of(Limit.GUESSES_PER_ADDRESS), Duration.ofSeconds(6), nanoClock);
        signUps = new RateLimit(limits.of(Limit.SIGN_UPS), Duration.ofSeconds(10), nanoClock);
    }

    /** Tries a password. It counts as wrong until it proves right, so guessing in parallel gains nothing. */
    boolean guess(RateLimitKey origin, long accountId, BooleanSupplier isRight) throws LoginRefused {
        String accountKey = accountId + " " + origin.network();
        if (!accountGuesses.take(accountKey)) {
            limits.countRefusal(Limit.GUESSES_PER_ACCOUNT);
            throw new LoginRefused(LoginMessages.TOO_MANY_GUESSES);
        }
        if (!originGuesses.take(origin.network())) {
            accountGuesses.giveBack(accountKey);
            limits.countRefusal(Limit.GUESSES_PER_ADDRESS);
            throw new LoginRefused(LoginMessages.TOO_MANY_GUESSES);
        }
        if (!isRight.getAsBoolean()) {
            return false;
        }
        accountGuesses.giveBack(accountKey);
        originGuesses.giveBack(origin.network());
        return true;
    }

    /** Tries a password from where the account last logged in, whatever others there have been guessing at. */
    boolean guessAtHome(RequestContext caller, long accountId, BooleanSupplier isRight) throws LoginRefused {
        String key = accountId + " " + caller.origin().network();
        takeTurn(
                caller,
                homeGuesses,
                key,
                Limit.GUESSES_PER_ACCOUNT,
                LoginMessages.TOO_MANY_GUESSES,
                LoginMessages.GUESS_WAITS);
        if (!isRight.getAsBoolean()) {
            return false;
        }
        homeGuesses.giveBack(key);
        return true;
    }

    void countSignUp(RequestContext caller) throws LoginRefused {
        String key = caller.origin().network();
        takeTurn(caller, signUps, key, Limit.SIGN_UPS, LoginMessages.TOO_MANY_SIGN_UPS, LoginMessages.SIGN_UP_WAITS);
    }

    private void takeTurn(
            RequestContext caller, RateLimit turns, String key, Limit limit, LoginMessages refused, LoginMessages waits)
            throws LoginRefused {
        if (caller.hasWaited().getAndSet(false)) {
            return;
        }
        Duration wait = turns.book(key, LONGEST_WAIT);
        if (wait != null && wait.isZero()) {
            return;
        }
        limits.countRefusal(limit);
        if (wait == null) {
            throw new LoginRefused(refused);
        }
        caller.hasWaited().set(true);
        throw LoginRefused.postponement(waits, wait);
    }
}
