package rowan.login;

import rowan.session.Account;

/** The dialogue in which a player gets a new recovery code for their password. */
record RecoveryCodeChange(
        LoginMessenger messenger, Account account, Registrar registrar, Workers workers, Runnable done) {
    void begin() {
        messenger.tell(LoginMessages.EMPTY_LINE_CANCELS);
        messenger
                .session()
                .become(LoginPrompt.password(
                        messenger.secretPrompt(LoginMessages.ASK_PASSWORD), this::change, this::giveUp));
    }

    private void change(Password password) {
        RequestContext caller = RequestContext.of(messenger.session());
        workers.run(
                messenger.session(),
                origin -> registrar.replaceRecoveryCode(caller, account, password),
                code -> {
                    messenger.show(code);
                    done.run();
                },
                this::refused);
    }

    private void refused(LoginRefused refusal) {
        messenger.tellNotDone(refusal, LoginMessages.RECOVERY_CODE_UNCHANGED);
        done.run();
    }

    private void giveUp() {
        messenger.tell(LoginMessages.RECOVERY_CODE_UNCHANGED);
        done.run();
    }
}
