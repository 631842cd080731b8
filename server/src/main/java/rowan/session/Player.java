package rowan.session;

/** A session that is in the world, as an account action sees it. Called on the session's thread. */
public interface Player {
    /** Goes on playing. */
    void resume();

    /** Quits, and enters the world as another character. If a rule refuses to let this one quit, play goes on. */
    void switchTo(Account next);
}
