package rowan.login;

import java.util.function.Consumer;
import rowan.session.Session;

/** Asks for a new password until an acceptable one has been typed twice alike. */
record PasswordChoice(Session session, Consumer<Password> chosen, Runnable cancelled) {
    void begin() {
        session.become(Question.password(Wording.ASK_NEW_PASSWORD, this::proposed, cancelled));
    }

    private void proposed(Password password) {
        if (password.hasAllowedLength()) {
            session.become(
                    Question.password(Wording.ASK_PASSWORD_AGAIN, again -> repeated(password, again), cancelled));
        } else {
            session.tell(Wording.PASSWORD_LENGTH.text());
        }
    }

    private void repeated(Password password, Password again) {
        if (password.equals(again)) {
            chosen.accept(password);
        } else {
            session.tell(Wording.PASSWORDS_DIFFER.text());
            begin();
        }
    }
}
