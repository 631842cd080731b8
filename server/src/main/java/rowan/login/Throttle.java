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
    boolean guess(Origin origin, long accountId, BooleanSupplier isRight) throws Refusal {
        String accountKey = accountId + " " + origin.network();
        if (!accountGuesses.take(accountKey)) {
            limits.countRefusal(Limit.GUESSES_PER_ACCOUNT);
            throw new Refusal(Wording.TOO_MANY_GUESSES);
        }
        if (!originGuesses.take(origin.network())) {
            accountGuesses.giveBack(accountKey);
            limits.countRefusal(Limit.GUESSES_PER_ADDRESS);
            throw new Refusal(Wording.TOO_MANY_GUESSES);
        }
        if (!isRight.getAsBoolean()) {
            return false;
        }
        accountGuesses.giveBack(accountKey);
        originGuesses.giveBack(origin.network());
        return true;
    }

    /** Tries a password from where the account last logged in, whatever others there have been guessing at. */
    boolean guessAtHome(Caller caller, long accountId, BooleanSupplier isRight) throws Refusal {
        String key = accountId + " " + caller.origin().network();
        takeTurn(caller, homeGuesses, key, Limit.GUESSES_PER_ACCOUNT, Wording.TOO_MANY_GUESSES, Wording.GUESS_WAITS);
        if (!isRight.getAsBoolean()) {
            return false;
        }
        homeGuesses.giveBack(key);
        return true;
    }

    void countSignUp(Caller caller) throws Refusal {
        String key = caller.origin().network();
        takeTurn(caller, signUps, key, Limit.SIGN_UPS, Wording.TOO_MANY_SIGN_UPS, Wording.SIGN_UP_WAITS);
    }

    private void takeTurn(Caller caller, RateLimit turns, String key, Limit limit, Wording refused, Wording waits)
            throws Refusal {
        if (caller.hasWaited().getAndSet(false)) {
            return;
        }
        Duration wait = turns.book(key, LONGEST_WAIT);
        if (wait != null && wait.isZero()) {
            return;
        }
        limits.countRefusal(limit);
        if (wait == null) {
            throw new Refusal(refused);
        }
        caller.hasWaited().set(true);
        throw Refusal.postponement(waits, wait);
    }
}
