package rowan.login;

import java.util.function.Consumer;

/** Asks for a new password until an acceptable one has been typed twice alike. */
record PasswordChoice(LoginMessenger messenger, Consumer<Password> chosen, Runnable cancelled) {
    void begin() {
        messenger
                .session()
                .become(LoginPrompt.password(
                        messenger.secretPrompt(LoginMessages.ASK_NEW_PASSWORD), this::proposed, cancelled));
    }

    private void proposed(Password password) {
        if (password.hasAllowedLength()) {
            messenger
                    .session()
                    .become(LoginPrompt.password(
                            messenger.secretPrompt(LoginMessages.ASK_PASSWORD_AGAIN),
                            again -> repeated(password, again),
                            cancelled));
        } else {
            messenger.tell(LoginMessages.PASSWORD_LENGTH);
        }
    }

    private void repeated(Password password, Password again) {
        if (password.equals(again)) {
            chosen.accept(password);
        } else {
            messenger.tell(LoginMessages.PASSWORDS_DIFFER);
            begin();
        }
    }
}
