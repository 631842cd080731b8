package rowan.login;

import rowan.session.Account;

/** The dialogue in which players delete their own character. */
record Deletion(Voice voice, Account account, Registrar registrar, Workers workers, Runnable done) {
    void begin() {
        voice.tell(Wording.DELETION_WARNING);
        voice.session().become(Question.password(voice.secretPrompt(Wording.ASK_PASSWORD), this::delete, this::giveUp));
    }

    private void delete(Password password) {
        Caller caller = Caller.of(voice.session());
        workers.run(
                voice.session(),
                origin -> registrar.delete(caller, account, password),
                deleted -> {
                    voice.tell(Wording.DELETION_DONE);
                    voice.session().close();
                },
                this::refused);
    }

    private void refused(Refusal refusal) {
        voice.tell(refusal);
        if (refusal.reason() == Wording.UNAVAILABLE) {
            // The database may have been lost just after it stored the deletion.
            done.run();
        } else {
            giveUp();
        }
    }

    private void giveUp() {
        voice.tell(Wording.DELETION_CANCELLED);
        done.run();
    }
}
