package rowan.login;

import rowan.session.Account;

/**
 * The dialogue that changes a password. The current one is checked last: ending early would run a new password that was
 * typed ahead as a command.
 */
record PasswordChange(Voice voice, Account account, Registrar registrar, Workers workers, Runnable done) {
    void begin() {
        voice.tell(Wording.EMPTY_LINE_CANCELS);
        voice.session()
                .become(Question.password(
                        voice.secretPrompt(Wording.ASK_CURRENT_PASSWORD), this::chooseNext, this::giveUp));
    }

    private void chooseNext(Password current) {
        new PasswordChoice(voice, next -> change(current, next), this::giveUp).begin();
    }

    private void change(Password current, Password next) {
        Caller caller = Caller.of(voice.session());
        workers.run(
                voice.session(),
                origin -> registrar.changePassword(caller, account, current, next),
                admission -> {
                    admission.sendToken(voice.session());
                    end(Wording.PASSWORD_CHANGED);
                },
                this::refused);
    }

    private void refused(Refusal refusal) {
        if (refusal.reason() == Wording.UNAVAILABLE) {
            // The database may have been lost just after it stored the change.
            end(Wording.UNAVAILABLE);
        } else {
            voice.tell(refusal);
            giveUp();
        }
    }

    private void giveUp() {
        end(Wording.PASSWORD_UNCHANGED);
    }

    private void end(Wording outcome) {
        voice.tell(outcome);
        voice.session().become(new Waiting());
        done.run();
    }
}
