package rowan.login;

import rowan.session.Account;

/**
 * The dialogue that changes a password. The current one is checked last: ending early would run a new password that was
 * typed ahead as a command.
 */
record PasswordChange(LoginMessenger messenger, Account account, Registrar registrar, Workers workers, Runnable done) {
    void begin() {
        messenger.tell(LoginMessages.EMPTY_LINE_CANCELS);
        messenger
                .session()
                .become(LoginPrompt.password(
                        messenger.secretPrompt(LoginMessages.ASK_CURRENT_PASSWORD), this::chooseNext, this::giveUp));
    }

    private void chooseNext(Password current) {
        new PasswordChoice(messenger, next -> change(current, next), this::giveUp).begin();
    }

    private void change(Password current, Password next) {
        RequestContext caller = RequestContext.of(messenger.session());
        workers.run(
                messenger.session(),
                origin -> registrar.changePassword(caller, account, current, next),
                admission -> {
                    admission.sendToken(messenger.session());
                    end(LoginMessages.PASSWORD_CHANGED);
                },
                this::refused);
    }

    private void refused(LoginRefused refusal) {
        if (refusal.reason() == LoginMessages.UNAVAILABLE) {
            // The database may have been lost just after it stored the change.
            end(LoginMessages.UNAVAILABLE);
        } else {
            messenger.tell(refusal);
            giveUp();
        }
    }

    private void giveUp() {
        end(LoginMessages.PASSWORD_UNCHANGED);
    }

    private void end(LoginMessages outcome) {
        messenger.tell(outcome);
        messenger.session().become(new Waiting());
        done.run();
    }
}
