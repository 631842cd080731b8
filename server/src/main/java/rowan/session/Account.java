package rowan.session;

/** A row of {@code accounts}: the character that has logged in, and its entity. */
public record Account(long id, String name, long characterId) {}
