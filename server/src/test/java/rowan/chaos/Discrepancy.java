package rowan.chaos;

/** The stored state differs from what was acknowledged, as opposed to a run that could not go on. */
final class Discrepancy extends AssertionError {
    private static final long serialVersionUID = 1;

    Discrepancy(String message) {
        super(message);
    }
}
