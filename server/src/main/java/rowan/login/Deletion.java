package rowan.login;

import rowan.session.Account;

/** The dialogue in which players delete their own character. */
record Deletion(LoginMessenger messenger, Account account, Registrar registrar, Workers workers, Runnable done) {
    void begin() {
        messenger.tell(LoginMessages.DELETION_WARNING);
        messenger
                .session()
                .become(LoginPrompt.password(
                        messenger.secretPrompt(LoginMessages.ASK_PASSWORD), this::delete, this::giveUp));
    }

    private void delete(Password password) {
        RequestContext caller = RequestContext.of(messenger.session());
        workers.run(
                messenger.session(),
                origin -> registrar.delete(caller, account, password),
                deleted -> {
                    messenger.tell(LoginMessages.DELETION_DONE);
                    messenger.session().close();
                },
                this::refused);
    }

    private void refused(LoginRefused refusal) {
        messenger.tell(refusal);
        if (refusal.reason() == LoginMessages.UNAVAILABLE) {
            // The database may have been lost just after it stored the deletion.
            done.run();
        } else {
            giveUp();
        }
    }

    private void giveUp() {
        messenger.tell(LoginMessages.DELETION_CANCELLED);
        done.run();
    }
}
