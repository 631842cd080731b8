package rowan.session;

import java.util.Map;

/** The account operations that a playing session needs and the tick must not run, such as hashing a password. */
public interface AccountActions {
    /**
     * Runs an action, which may take the session through stages of its own. Unless it closes the session, it ends
     * with one call to the player.
     *
     * @param values the columns of the event that asked for the action
     */
    void serve(String action, Map<String, Object> values, Session session, Account account, Player player);

    /** The player is in the world. */
    default void entered(Session session, Account account) {}
}
