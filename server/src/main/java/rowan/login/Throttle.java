package rowan.login;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/**
 * Limits wrong passwords and sign-ups. Nothing is counted by name alone, so a stranger cannot lock an owner out. Many
 * players may share an address, so sign-ups, and logins from an account's last address, are delayed before they are
 * refused.
 */
final class Throttle {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private final Limits limits;
    private final RateLimit accountGuesses;
    private final RateLimit lastAddressGuesses;
    private final RateLimit originGuesses;
    private final RateLimit signUps;

    Throttle(Limits limits, LongSupplier nanoClock) {
        this.limits = limits;
        accountGuesses = new RateLimit(limits.of(Limit.GUESSES_PER_ACCOUNT), Duration.ofMinutes(1), nanoClock);
        lastAddressGuesses = new RateLimit(limits.of(Limit.GUESSES_PER_ACCOUNT), Duration.ofSeconds(10), nanoClock);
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
            accountGuesses.refund(accountKey);
            limits.countRefusal(Limit.GUESSES_PER_ADDRESS);
            throw new LoginRefused(LoginMessages.TOO_MANY_GUESSES);
        }
        if (!isRight.getAsBoolean()) {
            return false;
        }
        accountGuesses.refund(accountKey);
        originGuesses.refund(origin.network());
        return true;
    }

    /** Tries a password from where the account last logged in, whatever others there have been guessing at. */
    boolean guessFromLastAddress(RequestContext caller, long accountId, BooleanSupplier isRight) throws LoginRefused {
        String key = accountId + " " + caller.origin().network();
        takeToken(
                caller,
                lastAddressGuesses,
                key,
                Limit.GUESSES_PER_ACCOUNT,
                LoginMessages.TOO_MANY_GUESSES,
                LoginMessages.GUESS_WAITS);
        if (!isRight.getAsBoolean()) {
            return false;
        }
        lastAddressGuesses.refund(key);
        return true;
    }

    /**
     * Limits guesses across all the names of an account. One over the limit is still checked, and then called wrong:
     * a refusal, a wait or a quicker answer would show a stranger that two names are of one account.
     */
    BooleanSupplier acrossNames(
            RateLimitKey origin, long accountNumber, boolean isLastAddress, BooleanSupplier isRight) {
        RateLimit bucket = isLastAddress ? lastAddressGuesses : accountGuesses;
        String key = "all of " + accountNumber + " " + origin.network();
        return () -> {
            boolean isAllowed = bucket.take(key);
            boolean isMatch = isRight.getAsBoolean();
            if (!isAllowed) {
                limits.countRefusal(Limit.GUESSES_PER_ACCOUNT);
            } else if (isMatch) {
                bucket.refund(key);
            }
            return isAllowed && isMatch;
        };
    }

    void countSignUp(RequestContext caller) throws LoginRefused {
        String key = caller.origin().network();
        takeToken(caller, signUps, key, Limit.SIGN_UPS, LoginMessages.TOO_MANY_SIGN_UPS, LoginMessages.SIGN_UP_WAITS);
    }

    private void takeToken(
            RequestContext caller,
            RateLimit bucket,
            String key,
            Limit limit,
            LoginMessages refused,
            LoginMessages waits)
            throws LoginRefused {
        if (caller.hasWaited().getAndSet(false)) {
            return;
        }
        Duration wait = bucket.reserve(key, LONGEST_WAIT);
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
