package rowan.login;

import java.util.Map;
import rowan.content.BuiltInModules;
import rowan.database.DatabaseAddress;
import rowan.protocol.Limits;
import rowan.protocol.Output;
import rowan.protocol.text.StyledText;
import rowan.rulebook.Rulebook;
import rowan.session.Account;
import rowan.session.Player;
import rowan.session.Session;

/** Real logins in front of a world that runs {@code password} and {@code do ACTION NAME}, and repeats other lines. */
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
                this::enter,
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

    private void enter(Session session, Account account) {
        session.tell(StyledText.of("Hello, " + account.name() + "."));
        play(session, account);
        logins.entered(session, account);
    }

    private void play(Session session, Account account) {
        Player player = new Player() {
            @Override
            public void resume() {
                play(session, account);
            }

            @Override
            public void switchTo(Account next) {
                enter(session, next);
            }
        };
        session.become(new LoginPrompt(new Output.Prompt("> ", false), line -> {
            String[] words = line.split(" ", 3);
            if (line.equals("password")) {
                logins.serve("password", Map.of(), session, account, player);
            } else if (words[0].equals("do")) {
                logins.serve(words[1], Map.of("name", words.length > 2 ? words[2] : ""), session, account, player);
            } else {
                session.tell(StyledText.of("Ran " + line + "."));
            }
        }));
    }
}
