package rowan.login;

import java.util.function.Consumer;

/** Asks for a new password until an acceptable one has been typed twice alike. */
record PasswordChoice(Voice voice, Consumer<Password> chosen, Runnable cancelled) {
    void begin() {
        voice.session()
                .become(Question.password(voice.secretPrompt(Wording.ASK_NEW_PASSWORD), this::proposed, cancelled));
    }

    private void proposed(Password password) {
        if (password.hasAllowedLength()) {
            voice.session()
                    .become(Question.password(
                            voice.secretPrompt(Wording.ASK_PASSWORD_AGAIN),
                            again -> repeated(password, again),
                            cancelled));
        } else {
            voice.tell(Wording.PASSWORD_LENGTH);
        }
    }

    private void repeated(Password password, Password again) {
        if (password.equals(again)) {
            chosen.accept(password);
        } else {
            voice.tell(Wording.PASSWORDS_DIFFER);
            begin();
        }
    }
}
