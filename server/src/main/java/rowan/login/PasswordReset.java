package rowan.login;

import java.util.Map;
import java.util.Objects;

/** Makes a one-time password for a member of staff whom the tick has allowed to, and shows it to them alone. */
record PasswordReset(LoginMessenger messenger, Registrar registrar, Workers workers, Runnable done) {
    /** @param values the row from {@code staff/new_password.sql} */
    void begin(Map<String, Object> values) {
        long accountId = (Long) Objects.requireNonNull(values.get("account_id"));
        Object name = Objects.requireNonNull(values.get("name"));
        workers.run(
                messenger.session(),
                origin -> registrar.resetPassword(accountId),
                password -> {
                    messenger.tell(
                            LoginMessages.ONE_TIME_PASSWORD_MADE, Map.of("name", name, "password", password.text()));
                    done.run();
                },
                refusal -> {
                    messenger.tell(refusal);
                    done.run();
                });
    }
}
