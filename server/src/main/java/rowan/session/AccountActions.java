package rowan.session;

import java.util.Map;

/** Does for a playing session the work on accounts that the tick must not, such as hashing a password. */
public interface AccountActions {
    /** A desk for sessions that have no account. */
    AccountActions CLOSED = (errand, values, session, account, done) -> done.run();

    /**
     * May take the session through stages of its own. However that ends, {@code done} gives the session back.
     *
     * @param values the columns of the event that asked for the errand
     */
    void serve(String errand, Map<String, Object> values, Session session, Account account, Runnable done);

    /** The player is in the world. */
    default void entered(Session session, Account account) {}
}
