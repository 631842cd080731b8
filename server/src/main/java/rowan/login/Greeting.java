package rowan.login;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rowan.session.Account;
import rowan.session.Session;
import rowan.session.Stage;

/** The dialogue from the first screen to an account. Each step gives the session its next stage. */
record Greeting(Session session, Registrar registrar, Workers workers, Consumer<Account> admitted) {
    Stage begin() {
        tell(Wording.WELCOME);
        tell(Wording.INSTRUCTIONS);
        return nameQuestion();
    }

    private Stage nameQuestion() {
        return new Question(Wording.ASK_NAME.prompt(), this::firstLine);
    }

    private void firstLine(String line) {
        String[] words = line.split("\\s+", 3);
        switch (words[0].toLowerCase(Locale.ROOT)) {
            case "" -> {}
            case "connect" -> connect(words);
            case "create" -> create(words);
            case "help", "?" -> {
                tell(Wording.HELP);
                tell(Wording.INSTRUCTIONS);
            }
            case "quit" -> {
                tell(Wording.GOODBYE);
                session.close();
            }
            default -> {
                if (words.length == 1) {
                    withName(line, this::lookUp);
                } else {
                    tell(Wording.NOT_UNDERSTOOD);
                }
            }
        }
    }

    private void connect(String[] words) {
        switch (words.length) {
            case 1 -> tell(Wording.NOT_UNDERSTOOD);
            case 2 -> withName(words[1], this::lookUp);
            default -> withName(words[1], name -> logIn(name, new Password(words[2]), this::startOver));
        }
    }

    private void create(String[] words) {
        switch (words.length) {
            case 1 -> tell(Wording.NOT_UNDERSTOOD);
            case 2 -> withName(words[1], this::claim);
            default -> withName(words[1], name -> signUp(name, new Password(words[2]), null));
        }
    }

    private void withName(String typed, Consumer<Name> next) {
        Name.parse(typed).ifPresentOrElse(next, () -> tell(Wording.NAME_MALFORMED));
    }

    private void lookUp(Name name) {
        branch(name, () -> askPassword(name), () -> offer(name));
    }

    private void claim(Name name) {
        branch(name, () -> startOver(Wording.NAME_TAKEN), () -> choosePassword(name));
    }

    /** A word that is reserved only after somebody has taken it remains their name. */
    private void branch(Name name, Runnable taken, Runnable free) {
        Consumer<Boolean> next = known -> {
            if (known) {
                taken.run();
            } else if (name.isReserved()) {
                startOver(Wording.NAME_RESERVED);
            } else {
                free.run();
            }
        };
        workers.run(session, origin -> registrar.knows(name), next, this::startOver);
    }

    private void askPassword(Name name) {
        Consumer<Wording> refused = reason -> {
            // The next line is likely to be a password again, so it must stay hidden.
            tell(reason);
            tell(Wording.EMPTY_LINE_CANCELS);
            askPassword(name);
        };
        session.become(Question.password(Wording.ASK_PASSWORD, password -> logIn(name, password, refused), this::back));
    }

    private void offer(Name name) {
        tell(Wording.NAME_IS_FREE);
        session.become(new Question(Wording.ASK_TO_CREATE.prompt(), answer -> {
            switch (answer.toLowerCase(Locale.ROOT)) {
                case "y", "yes" -> choosePassword(name);
                case "n", "no", "" -> back();
                case "quit" -> firstLine(answer);
                default -> tell(Wording.YES_OR_NO);
            }
        }));
    }

    private void choosePassword(Name name) {
        tell(Wording.PASSWORD_RULE);
        new PasswordChoice(session, password -> chooseCalling(name, password), this::back).begin();
    }

    private void chooseCalling(Name name, Password password) {
        Consumer<List<Calling>> next = callings -> {
            if (callings.isEmpty()) {
                signUp(name, password, null);
            } else {
                new CallingChoice(session, callings, calling -> signUp(name, password, calling), this::back).begin();
            }
        };
        workers.run(session, origin -> registrar.callings(), next, this::startOver);
    }

    private void logIn(Name name, Password password, Consumer<Wording> refused) {
        workers.run(session, origin -> registrar.logIn(origin, name, password), admitted, refused);
    }

    private void signUp(Name name, Password password, @Nullable Calling calling) {
        if (name.isReserved()) {
            startOver(Wording.NAME_RESERVED);
        } else if (!password.hasAllowedLength()) {
            startOver(Wording.PASSWORD_LENGTH);
        } else {
            workers.run(
                    session, origin -> registrar.signUp(origin, name, password, calling), admitted, this::startOver);
        }
    }

    private void startOver(Wording reason) {
        tell(reason);
        back();
    }

    private void back() {
        session.become(nameQuestion());
    }

    private void tell(Wording wording) {
        session.tell(wording.text());
    }
}
