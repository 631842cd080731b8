package rowan.console;

/** How a request ended. */
sealed interface Reply {
    record Answer(String json) implements Reply {}

    /** The request failed, but the session stays logged in. */
    record Failure(String why) implements Reply {}

    /** Access is denied, which ends the session. */
    record Denial(String why) implements Reply {}
}
