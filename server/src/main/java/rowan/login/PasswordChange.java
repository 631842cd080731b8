package rowan.login;

import rowan.session.Account;
import rowan.session.Session;

/**
 * The dialogue that changes a password. The current one is checked last: ending early would run a new password that was
 * typed ahead as a command.
 */
record PasswordChange(Session session, Account account, Registrar registrar, Workers workers, Runnable done) {
    void begin() {
        session.tell(Wording.EMPTY_LINE_CANCELS.text());
        session.become(Question.password(Wording.ASK_CURRENT_PASSWORD, this::chooseNext, this::giveUp));
    }

    private void chooseNext(Password current) {
        new PasswordChoice(session, next -> change(current, next), this::giveUp).begin();
    }

    private void change(Password current, Password next) {
        workers.run(
                session,
                origin -> registrar.changePassword(origin, account, current, next),
                changed -> end(Wording.PASSWORD_CHANGED),
                this::refused);
    }

    private void refused(Wording reason) {
        if (reason == Wording.UNAVAILABLE) {
            // The database may have been lost just after it stored the change.
            end(reason);
        } else {
            session.tell(reason.text());
            giveUp();
        }
    }

    private void giveUp() {
        end(Wording.PASSWORD_UNCHANGED);
    }

    private void end(Wording outcome) {
        session.tell(outcome.text());
        session.become(new Waiting());
        done.run();
    }
}
