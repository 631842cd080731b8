package rowan.login;

import org.jspecify.annotations.Nullable;
import rowan.protocol.Output;
import rowan.session.Session;

/** An account whose owner has proved who they are, and the token with which their client can do so again. */
record Admission(AccountTable.Row row, @Nullable LoginToken token) {
    void sendToken(Session session) {
        if (token != null) {
            session.send(new Output.Data(LoginToken.MESSAGE, "{\"token\":\"" + token.text() + "\"}"));
        }
    }
}
