package rowan.login;

import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import rowan.session.Session;

/**
 * What a worker needs to know of a session for one request, read on the session's own thread.
 *
 * @param hasWaited whether the request was postponed, and so has its turn when it is run again
 */
record Caller(String address, boolean takesData, AtomicBoolean hasWaited) {
    static Caller of(Session session) {
        return new Caller(session.address(), session.client().takesData(), new AtomicBoolean());
    }

    Origin origin() {
        return Origin.of(address);
    }

    @Nullable
    Token newToken() {
        return takesData ? Token.random() : null;
    }
}
