package rowan.login;

import java.util.function.Consumer;

/** The dialogue on the first screen in which a recovery code sets a new password. */
record Recovery(Greeting greeting, CharacterName name) {
    void begin() {
        messenger().tell(LoginMessages.EMPTY_LINE_CANCELS);
        messenger()
                .session()
                .become(new LoginPrompt(messenger().secretPrompt(LoginMessages.ASK_RECOVERY_CODE), line -> {
                    if (line.isEmpty()) {
                        greeting.back();
                    } else {
                        check(new RecoveryCode(line));
                    }
                }));
    }

    void check(RecoveryCode code) {
        RequestContext caller = RequestContext.of(messenger().session());
        run(
                origin -> greeting.registrar().checkRecoveryCode(caller, name, code),
                row -> choosePassword(row, code),
                why -> {
                    // The next line is likely to be a secret again, so it must stay hidden.
                    messenger().tell(why);
                    begin();
                });
    }

    private void choosePassword(AccountTable.Row row, RecoveryCode code) {
        messenger().tell(LoginMessages.PASSWORD_RULE);
        new PasswordChoice(messenger(), password -> recover(row, code, password), greeting::back).begin();
    }

    /** The new code is shown before the login is tried, since that can still be refused. */
    private void recover(AccountTable.Row row, RecoveryCode code, Password password) {
        RequestContext caller = RequestContext.of(messenger().session());
        run(
                origin -> greeting.registrar().recover(caller, row, code, password),
                next -> {
                    messenger().tell(LoginMessages.PASSWORD_CHANGED);
                    messenger().show(next);
                    greeting.logIn(name, password, greeting::startOver);
                },
                greeting::startOver);
    }

    private <T> void run(Workers.Job<T> job, Consumer<T> succeeded, Consumer<LoginRefused> refused) {
        greeting.workers().run(messenger().session(), job, succeeded, refused);
    }

    private LoginMessenger messenger() {
        return greeting.messenger();
    }
}
