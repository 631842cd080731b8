package rowan.session;

/** Who has logged in, and the entity that is their character. */
public record Account(long id, String name, long characterId) {}
