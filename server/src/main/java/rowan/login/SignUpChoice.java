package rowan.login;

/** A prefab that a module offers to a new character. */
record SignUpChoice(String name, String description) {}
