package rowan.login;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import rowan.protocol.Output;
import rowan.session.Stage;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Asks for a name, and meanwhile lets the client log in by itself, to the game or to the console. */
record FirstScreen(Greeting greeting, Question question) implements Stage {
    private static final String RESULT = "Char.Login.Result";

    @Override
    public boolean isReady() {
        return true;
    }

    @Override
    public Output.Prompt prompt() {
        return question.prompt();
    }

    @Override
    public void line(String line) {
        question.line(line);
    }

    @Override
    public void clientChanged() {
        voice().nameGame();
    }

    @Override
    public void data(String name, String json) {
        switch (name.toLowerCase(Locale.ROOT)) {
            case "core.supports.set", "core.supports.add" -> offerLogin(parse(json));
            case "char.login.credentials" -> logIn(parse(json));
            case "rowan.resume" -> resume(new Token(text(parse(json).path("token"))));
            case "rowan.console.login" -> openConsole(parse(json));
            default -> {}
        }
    }

    private void offerLogin(JsonNode packages) {
        if (packages.valueStream().anyMatch(entry -> text(entry).matches("(?i)char\\.login( .*)?"))) {
            voice().send("Char.Login.Default", Map.of("type", List.of("password-credentials")));
        }
    }

    private void logIn(JsonNode credentials) {
        String account = text(credentials.path("account"));
        if (account.isEmpty()) {
            // The client has none saved, and leaves it to its player.
            return;
        }
        // An account has one character, so of "account:character" the first part is enough.
        String name = account.split(":", 2)[0].strip();
        Password password = new Password(text(credentials.path("password")));
        Caller caller = Caller.of(voice().session());
        run(
                origin -> greeting.registrar()
                        .logIn(
                                caller,
                                Name.parse(name).orElseThrow(() -> new Refusal(Wording.NAME_MALFORMED)),
                                password),
                admission -> voice().send(RESULT, Map.of("success", true)),
                refusal -> voice().send(RESULT, Map.of("success", false, "message", voice().plain(refusal))));
    }

    private void openConsole(JsonNode credentials) {
        String name = text(credentials.path("account")).strip();
        Password password = new Password(text(credentials.path("password")));
        Caller caller = Caller.of(voice().session());
        Workers.Job<Pass> job = origin -> greeting.registrar()
                .pass(caller, Name.parse(name).orElseThrow(() -> new Refusal(Wording.NAME_MALFORMED)), password);
        greeting.workers().run(voice().session(), job, greeting.passed(), refusal -> {
            voice().send("Rowan.Console.Denied", Map.of("why", voice().plain(refusal)));
            greeting.startOver(refusal);
        });
    }

    private void resume(Token token) {
        Caller caller = Caller.of(voice().session());
        Workers.Job<Admission> job = origin -> greeting.registrar().resume(caller, token);
        greeting.workers().runQuick(voice().session(), job, greeting::admit, refusal -> {
            // A server that is only busy must not make the client forget a good token.
            if (refusal.reason() == Wording.TOKEN_REFUSED || refusal.reason() == Wording.BANNED) {
                voice().send(Token.MESSAGE, Map.of());
            }
            greeting.startOver(refusal);
        });
    }

    private void run(Workers.Job<Admission> job, Consumer<Admission> succeeded, Consumer<Refusal> refused) {
        greeting.workers()
                .run(voice().session(), job, succeeded.andThen(greeting::admit), refused.andThen(greeting::startOver));
    }

    private Voice voice() {
        return greeting.voice();
    }

    private static String text(JsonNode node) {
        return node.isString() ? node.asString() : "";
    }

    /** The parser's complaint is dropped, because it would quote a secret. */
    private static JsonNode parse(String json) {
        try {
            return JsonMapper.shared().readTree(json);
        } catch (JacksonException malformed) {
            return JsonMapper.shared().missingNode();
        }
    }
}
