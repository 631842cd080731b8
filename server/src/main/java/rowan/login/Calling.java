package rowan.login;

/** A kind of character that content offers to a new player. */
record Calling(String name, String description) {}
