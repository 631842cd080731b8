package rowan.login;

/** A request that was turned down, and what to tell the player. */
final class Refusal extends Exception {
    private final Wording reason;

    Refusal(Wording reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    Wording reason() {
        return reason;
    }
}
