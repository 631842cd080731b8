package rowan.login;

import java.time.Duration;
import java.util.function.Supplier;
import rowan.rulebook.Rulebook;
import rowan.rules.GameSystem;
import rowan.session.Session;

/**
 * Holds a session's lines until a guard is in the rulebook. One with {@code only_if} gets there a moment after the row
 * that calls for it, and a player who has just been muted must not speak in that moment.
 */
record GuardWait(Session session, Supplier<Rulebook> rules, String guard, Runnable done) {
    private static final Duration PAUSE = Duration.ofMillis(20);
    /** The guard never comes if its row is deleted at once. */
    private static final int MAX_PAUSES = 250;

    void begin() {
        session.become(new Waiting());
        check(MAX_PAUSES);
    }

    private void check(int pausesLeft) {
        if (pausesLeft == 0
                || rules.get().systems(GameSystem.Phase.GUARD).stream()
                        .anyMatch(system -> system.name().equals(guard))) {
            done.run();
        } else {
            session.postAfter(PAUSE, () -> check(pausesLeft - 1));
        }
    }
}
