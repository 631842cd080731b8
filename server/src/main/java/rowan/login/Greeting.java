package rowan.login;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rowan.session.Stage;

/** The dialogue from the first screen to an account. Each step gives the session its next stage. */
record Greeting(
        LoginMessenger messenger,
        Registrar registrar,
        Workers workers,
        Consumer<Admission> admitted,
        Consumer<ConsoleLogin> admittedToConsole) {
    Stage begin() {
        messenger.greet();
        return firstScreen();
    }

    private Stage firstScreen() {
        return new FirstScreen(this, new LoginPrompt(messenger.prompt(LoginMessages.ASK_NAME), this::firstLine));
    }

    private void firstLine(String line) {
        String[] words =
                line.replaceFirst("(?i)^screen[ -]reader$", "screenreader").split("\\s+", 3);
        switch (words[0].toLowerCase(Locale.ROOT)) {
            case "" -> {}
            case "connect" -> connect(words);
            case "create" -> create(words);
            case "recover" -> recover(words);
            case "help", "?" -> {
                messenger.tell(LoginMessages.HELP);
                messenger.tell(LoginMessages.INSTRUCTIONS);
            }
            case "screenreader" -> {
                messenger.session().chooseScreenReader();
                messenger.tell(LoginMessages.SCREEN_READER_ON);
            }
            case "quit" -> {
                messenger.tell(LoginMessages.GOODBYE);
                messenger.session().close();
            }
            default -> {
                if (words.length == 1) {
                    withName(line, this::lookUp);
                } else {
                    messenger.tell(LoginMessages.NOT_UNDERSTOOD);
                }
            }
        }
    }

    private void connect(String[] words) {
        switch (words.length) {
            case 1 -> messenger.tell(LoginMessages.NOT_UNDERSTOOD);
            case 2 -> withName(words[1], this::lookUp);
            default -> withName(words[1], name -> logIn(name, new Password(words[2]), this::startOver));
        }
    }

    private void create(String[] words) {
        switch (words.length) {
            case 1 -> messenger.tell(LoginMessages.NOT_UNDERSTOOD);
            case 2 -> withName(words[1], this::claim);
            default -> withName(words[1], name -> signUp(name, new Password(words[2]), null));
        }
    }

    private void recover(String[] words) {
        switch (words.length) {
            // Alone, the word may be somebody's name.
            case 1 ->
                withName(
                        words[0],
                        name -> branch(name, () -> askPassword(name), refusing(LoginMessages.RECOVERY_USAGE)));
            case 2 ->
                withName(
                        words[1],
                        name -> branch(name, new Recovery(this, name)::begin, refusing(LoginMessages.NAME_UNKNOWN)));
            default -> withName(words[1], name -> new Recovery(this, name).check(new RecoveryCode(words[2])));
        }
    }

    private void withName(String typed, Consumer<CharacterName> next) {
        CharacterName.parse(typed).ifPresentOrElse(next, () -> messenger.tell(LoginMessages.NAME_MALFORMED));
    }

    private void lookUp(CharacterName name) {
        branch(name, () -> askPassword(name), () -> offer(name));
    }

    private void claim(CharacterName name) {
        branch(name, refusing(LoginMessages.NAME_TAKEN), () -> choosePassword(name));
    }

    private Runnable refusing(LoginMessages reason) {
        return () -> startOver(new LoginRefused(reason));
    }

    private void branch(CharacterName name, Runnable taken, Runnable free) {
        workers.runQuick(
                messenger.session(),
                origin -> registrar.isTaken(name),
                known -> (known ? taken : free).run(),
                this::startOver);
    }

    private void askPassword(CharacterName name) {
        Consumer<LoginRefused> refused = reason -> {
            if (reason.reason() == LoginMessages.CHARACTER_IN_WORLD) {
                startOver(reason);
                return;
            }
            // The next line is likely to be a password again, so it must stay hidden.
            messenger.tell(reason);
            messenger.tell(LoginMessages.EMPTY_LINE_CANCELS);
            askPassword(name);
        };
        messenger
                .session()
                .become(LoginPrompt.password(
                        messenger.secretPrompt(LoginMessages.ASK_PASSWORD),
                        password -> logIn(name, password, refused),
                        this::back));
    }

    private void offer(CharacterName name) {
        messenger.tell(LoginMessages.NAME_IS_FREE);
        messenger.session().become(new LoginPrompt(messenger.prompt(LoginMessages.ASK_TO_CREATE), answer -> {
            switch (answer.toLowerCase(Locale.ROOT)) {
                case "y", "yes" -> choosePassword(name);
                case "n", "no", "" -> back();
                case "quit" -> firstLine(answer);
                default -> messenger.tell(LoginMessages.YES_OR_NO);
            }
        }));
    }

    private void choosePassword(CharacterName name) {
        messenger.tell(LoginMessages.PASSWORD_RULE);
        new PasswordChoice(messenger, password -> offerChoices(name, password), this::back).begin();
    }

    private void offerChoices(CharacterName name, Password password) {
        Consumer<List<SignUpChoice>> next = choices -> {
            if (choices.isEmpty()) {
                signUp(name, password, null);
            } else {
                new SignUpQuestion(messenger, choices, choice -> signUp(name, password, choice), this::back).begin();
            }
        };
        workers.runQuick(messenger.session(), origin -> registrar.signUpChoices(), next, this::startOver);
    }

    void logIn(CharacterName name, Password password, Consumer<LoginRefused> refused) {
        RequestContext caller = RequestContext.of(messenger.session());
        workers.run(messenger.session(), origin -> registrar.logIn(caller, name, password, ""), this::admit, refused);
    }

    private void signUp(CharacterName name, Password password, @Nullable SignUpChoice choice) {
        if (password.hasAllowedLength()) {
            RequestContext caller = RequestContext.of(messenger.session());
            RecoveryCode code = RecoveryCode.random();
            workers.run(
                    messenger.session(),
                    origin -> registrar.signUp(caller, name, password, code, choice),
                    admission -> {
                        messenger.show(code);
                        admitted.accept(admission);
                    },
                    this::startOver);
        } else {
            startOver(new LoginRefused(LoginMessages.PASSWORD_LENGTH));
        }
    }

    /** Lets in someone whose password was right, once they have replaced a one-time password. */
    void admit(Admission admission) {
        if (!admission.row().hasOneTimePassword()) {
            admitted.accept(admission);
            return;
        }
        messenger.tell(LoginMessages.ONE_TIME_PASSWORD_USED);
        messenger.tell(LoginMessages.PASSWORD_RULE);
        RequestContext caller = RequestContext.of(messenger.session());
        Consumer<Password> chosen = password -> workers.run(
                messenger.session(),
                origin -> registrar.replacePassword(caller, admission.row(), password),
                admitted,
                this::startOver);
        new PasswordChoice(messenger, chosen, this::back).begin();
    }

    void startOver(LoginRefused refusal) {
        messenger.tell(refusal);
        back();
    }

    void back() {
        messenger.session().become(firstScreen());
    }
}
