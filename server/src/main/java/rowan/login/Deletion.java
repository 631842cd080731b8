package rowan.login;

import java.util.Map;
import rowan.session.Account;

/**
 * The dialogue in which players delete a character of their own. The name is checked last: ending early would run a
 * password that was typed ahead as a command.
 *
 * @param name empty for the character that is being played
 */
record Deletion(LoginMessenger messenger, Account account, String name, Roster roster, Workers workers, Runnable done) {
    void begin() {
        messenger.tell(
                name.isEmpty() ? LoginMessages.DELETION_WARNING : LoginMessages.NAMED_DELETION_WARNING,
                Map.of(
                        "name",
                        CharacterName.parse(name).map(CharacterName::text).orElse(name)));
        messenger
                .session()
                .become(LoginPrompt.password(
                        messenger.secretPrompt(LoginMessages.ASK_PASSWORD), this::delete, this::giveUp));
    }

    private void delete(Password password) {
        RequestContext caller = RequestContext.of(messenger.session());
        workers.run(
                messenger.session(),
                origin -> roster.delete(caller, account, name, password),
                this::deleted,
                this::refused);
    }

    private void deleted(Account deleted) {
        if (deleted.id() == account.id()) {
            messenger.tell(LoginMessages.DELETION_DONE);
            messenger.session().close();
        } else {
            messenger.tell(LoginMessages.NAMED_DELETION_DONE, Map.of("name", deleted.name()));
            done.run();
        }
    }

    private void refused(LoginRefused refusal) {
        messenger.tellNotDone(refusal, LoginMessages.DELETION_CANCELLED);
        done.run();
    }

    private void giveUp() {
        messenger.tell(LoginMessages.DELETION_CANCELLED);
        done.run();
    }
}
