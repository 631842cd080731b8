package rowan.login;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rowan.session.Stage;

/** The dialogue from the first screen to an account. Each step gives the session its next stage. */
record Greeting(
        Voice voice, Registrar registrar, Workers workers, Consumer<Admission> admitted, Consumer<Pass> passed) {
    Stage begin() {
        voice.greet();
        return firstScreen();
    }

    private Stage firstScreen() {
        return new FirstScreen(this, new Question(voice.prompt(Wording.ASK_NAME), this::firstLine));
    }

    private void firstLine(String line) {
        String[] words =
                line.replaceFirst("(?i)^screen[ -]reader$", "screenreader").split("\\s+", 3);
        switch (words[0].toLowerCase(Locale.ROOT)) {
            case "" -> {}
            case "connect" -> connect(words);
            case "create" -> create(words);
            case "help", "?" -> {
                voice.tell(Wording.HELP);
                voice.tell(Wording.INSTRUCTIONS);
            }
            case "screenreader" -> {
                voice.session().chooseScreenReader();
                voice.tell(Wording.SCREEN_READER_ON);
            }
            case "quit" -> {
                voice.tell(Wording.GOODBYE);
                voice.session().close();
            }
            default -> {
                if (words.length == 1) {
                    withName(line, this::lookUp);
                } else {
                    voice.tell(Wording.NOT_UNDERSTOOD);
                }
            }
        }
    }

    private void connect(String[] words) {
        switch (words.length) {
            case 1 -> voice.tell(Wording.NOT_UNDERSTOOD);
            case 2 -> withName(words[1], this::lookUp);
            default -> withName(words[1], name -> logIn(name, new Password(words[2]), this::startOver));
        }
    }

    private void create(String[] words) {
        switch (words.length) {
            case 1 -> voice.tell(Wording.NOT_UNDERSTOOD);
            case 2 -> withName(words[1], this::claim);
            default -> withName(words[1], name -> signUp(name, new Password(words[2]), null));
        }
    }

    private void withName(String typed, Consumer<Name> next) {
        Name.parse(typed).ifPresentOrElse(next, () -> voice.tell(Wording.NAME_MALFORMED));
    }

    private void lookUp(Name name) {
        branch(name, () -> askPassword(name), () -> offer(name));
    }

    private void claim(Name name) {
        branch(name, () -> startOver(new Refusal(Wording.NAME_TAKEN)), () -> choosePassword(name));
    }

    private void branch(Name name, Runnable taken, Runnable free) {
        workers.runQuick(
                voice.session(),
                origin -> registrar.isTaken(name),
                known -> (known ? taken : free).run(),
                this::startOver);
    }

    private void askPassword(Name name) {
        Consumer<Refusal> refused = reason -> {
            // The next line is likely to be a password again, so it must stay hidden.
            voice.tell(reason);
            voice.tell(Wording.EMPTY_LINE_CANCELS);
            askPassword(name);
        };
        voice.session()
                .become(Question.password(
                        voice.secretPrompt(Wording.ASK_PASSWORD),
                        password -> logIn(name, password, refused),
                        this::back));
    }

    private void offer(Name name) {
        voice.tell(Wording.NAME_IS_FREE);
        voice.session().become(new Question(voice.prompt(Wording.ASK_TO_CREATE), answer -> {
            switch (answer.toLowerCase(Locale.ROOT)) {
                case "y", "yes" -> choosePassword(name);
                case "n", "no", "" -> back();
                case "quit" -> firstLine(answer);
                default -> voice.tell(Wording.YES_OR_NO);
            }
        }));
    }

    private void choosePassword(Name name) {
        voice.tell(Wording.PASSWORD_RULE);
        new PasswordChoice(voice, password -> chooseCalling(name, password), this::back).begin();
    }

    private void chooseCalling(Name name, Password password) {
        Consumer<List<Calling>> next = callings -> {
            if (callings.isEmpty()) {
                signUp(name, password, null);
            } else {
                new CallingChoice(voice, callings, calling -> signUp(name, password, calling), this::back).begin();
            }
        };
        workers.runQuick(voice.session(), origin -> registrar.callings(), next, this::startOver);
    }

    private void logIn(Name name, Password password, Consumer<Refusal> refused) {
        Caller caller = Caller.of(voice.session());
        workers.run(voice.session(), origin -> registrar.logIn(caller, name, password), this::admit, refused);
    }

    private void signUp(Name name, Password password, @Nullable Calling calling) {
        if (password.hasAllowedLength()) {
            Caller caller = Caller.of(voice.session());
            workers.run(
                    voice.session(),
                    origin -> registrar.signUp(caller, name, password, calling),
                    admitted,
                    this::startOver);
        } else {
            startOver(new Refusal(Wording.PASSWORD_LENGTH));
        }
    }

    /** Lets in someone whose password was right, once they have replaced a one-time password. */
    void admit(Admission admission) {
        if (!admission.row().hasOneTimePassword()) {
            admitted.accept(admission);
            return;
        }
        voice.tell(Wording.ONE_TIME_PASSWORD_USED);
        voice.tell(Wording.PASSWORD_RULE);
        Caller caller = Caller.of(voice.session());
        Consumer<Password> chosen = password -> workers.run(
                voice.session(),
                origin -> registrar.replacePassword(caller, admission.row(), password),
                admitted,
                this::startOver);
        new PasswordChoice(voice, chosen, this::back).begin();
    }

    void startOver(Refusal refusal) {
        voice.tell(refusal);
        back();
    }

    private void back() {
        voice.session().become(firstScreen());
    }
}
