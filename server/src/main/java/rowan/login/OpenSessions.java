package rowan.login;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import rowan.session.Account;
import rowan.session.Session;

/** The character that each session has logged in as, so that a new password can end the others. Any thread. */
final class OpenSessions {
    private final Map<Session, Long> accountIds = new ConcurrentHashMap<>();
    private final Consumer<Session> end;

    /** @param end is run on the session's thread */
    OpenSessions(Consumer<Session> end) {
        this.end = end;
    }

    void put(Session session, Account account) {
        accountIds.put(session, account.id());
    }

    void remove(Session session) {
        accountIds.remove(session);
    }

    void endWhere(LongPredicate isAccountId) {
        accountIds.forEach((session, id) -> {
            if (isAccountId.test(id)) {
                session.post(() -> end.accept(session));
            }
        });
    }
}
