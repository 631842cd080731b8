package rowan.login;

import java.util.Map;
import rowan.content.BuiltInModules;
import rowan.database.DatabaseAddress;
import rowan.protocol.Limits;
import rowan.protocol.Output;
import rowan.protocol.text.StyledText;
import rowan.rulebook.Rulebook;
import rowan.session.Account;
import rowan.session.Session;

/** Real logins in front of a world that knows only {@code password}, and repeats any other line. */
final class Lobby implements AutoCloseable {
    private static final Rulebook RULES = new Rulebook(BuiltInModules.load().rules());

    final Logins logins;

    Lobby(DatabaseAddress database, boolean loadTest) {
        logins = new Logins(
                database,
                () -> RULES,
                loadTest,
                loadTest ? Limits.forLoadTest() : Limits.standard(),
                () -> false,
                (session, account) -> {
                    session.tell(StyledText.of("Hello, " + account.name() + "."));
                    play(session, account);
                    entered(session, account);
                },
                (session, pass) -> session.close());
    }

    Visitor visitor() {
        return visitorFrom("192.0.2.1");
    }

    Visitor visitorFrom(String address) {
        return new Visitor(address, logins::greet);
    }

    @Override
    public void close() {
        logins.close();
    }

    private void entered(Session session, Account account) {
        logins.entered(session, account);
    }

    private void play(Session session, Account account) {
        session.become(new LoginPrompt(new Output.Prompt("> ", false), line -> {
            if (line.equals("password")) {
                logins.serve("password", Map.of(), session, account, () -> play(session, account));
            } else {
                session.tell(StyledText.of("Ran " + line + "."));
            }
        }));
    }
}
