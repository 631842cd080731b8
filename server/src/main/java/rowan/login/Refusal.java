package rowan.login;

import java.util.Map;

/** A request that was turned down, and what to tell the player. */
final class Refusal extends Exception {
    private final Wording reason;
    private final transient Map<String, Object> values;

    Refusal(Wording reason) {
        this(reason, Map.of());
    }

    Refusal(Wording reason, Map<String, Object> values) {
        super(reason.name(), null, false, false);
        this.reason = reason;
        this.values = values;
    }

    Map<String, Object> values() {
        return values;
    }

    Wording reason() {
        return reason;
    }
}
