package rowan.login;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rowan.session.Account;

/** The dialogue in which a player adds a character to their account. */
record NewCharacter(
        LoginMessenger messenger, Account account, String name, Roster roster, Workers workers, Runnable done) {
    void begin() {
        workers.runQuick(messenger.session(), origin -> roster.choicesFor(account, name), this::offer, this::refused);
    }

    private void offer(List<SignUpChoice> choices) {
        if (choices.isEmpty()) {
            add(null);
        } else {
            new SignUpQuestion(messenger, choices, this::add, done).begin();
        }
    }

    private void add(@Nullable SignUpChoice choice) {
        RequestContext caller = RequestContext.of(messenger.session());
        workers.run(
                messenger.session(),
                origin -> roster.add(caller, account, name, choice),
                added -> {
                    messenger.tell(LoginMessages.CHARACTER_MADE, Map.of("name", added.text()));
                    done.run();
                },
                this::refused);
    }

    private void refused(LoginRefused refusal) {
        messenger.tell(refusal);
        done.run();
    }
}
