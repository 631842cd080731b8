package rowan.login;

import java.time.Duration;
import java.util.Map;

/** A request that was turned down, and what to tell the player. */
final class LoginRefused extends Exception {
    private final LoginMessages reason;
    private final transient Map<String, Object> values;
    private final Duration delay;

    LoginRefused(LoginMessages reason) {
        this(reason, Map.of());
    }

    LoginRefused(LoginMessages reason, Map<String, Object> values) {
        this(reason, values, Duration.ZERO);
    }

    private LoginRefused(LoginMessages reason, Map<String, Object> values, Duration delay) {
        super(reason.name(), null, false, false);
        this.reason = reason;
        this.values = values;
        this.delay = delay;
    }

    /** Turns a request down for now. {@link Workers} run it again after the delay. */
    static LoginRefused postponement(LoginMessages reason, Duration delay) {
        return new LoginRefused(reason, Map.of("seconds", delay.minusNanos(1).toSeconds() + 1), delay);
    }

    /** Zero if the refusal is final. */
    Duration delay() {
        return delay;
    }

    Map<String, Object> values() {
        return values;
    }

    LoginMessages reason() {
        return reason;
    }
}
