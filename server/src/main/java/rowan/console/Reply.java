package rowan.console;

/** How a request ended. */
sealed interface Reply {
    record Answer(String json) implements Reply {}

    /** Nothing came of it, but the login stands. */
    record Failure(String why) implements Reply {}

    /** The login is over. */
    record Denial(String why) implements Reply {}
}
