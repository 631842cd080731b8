package rowan.login;

import org.jspecify.annotations.Nullable;
import rowan.session.Session;

/** What a worker needs to know of a session, read on the session's own thread. */
record Caller(String address, boolean takesData) {
    static Caller of(Session session) {
        return new Caller(session.address(), session.client().takesData());
    }

    Origin origin() {
        return Origin.of(address);
    }

    @Nullable
    Token newToken() {
        return takesData ? Token.random() : null;
    }
}
