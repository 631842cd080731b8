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
record FirstScreen(Greeting greeting, LoginPrompt question) implements Stage {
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
        messenger().nameGame();
    }

    @Override
    public void data(String name, String json) {
        switch (name.toLowerCase(Locale.ROOT)) {
            case "core.supports.set", "core.supports.add" -> offerLogin(parse(json));
            case "char.login.credentials" -> logIn(parse(json));
            case "rowan.resume" -> resume(new LoginToken(text(parse(json).path("token"))));
            case "rowan.console.login" -> openConsole(parse(json));
            default -> {}
        }
    }

    private void offerLogin(JsonNode packages) {
        if (packages.valueStream().anyMatch(entry -> text(entry).matches("(?i)char\\.login( .*)?"))) {
            messenger().send("Char.Login.Default", Map.of("type", List.of("password-credentials")));
        }
    }

    private void logIn(JsonNode credentials) {
        String account = text(credentials.path("account"));
        if (account.isEmpty()) {
            // The client has none saved, and leaves it to its player.
            return;
        }
        // In "account:character", the name of any of its characters stands for the account.
        String[] parts = account.split(":", 2);
        String name = parts[0].strip();
        String wanted = parts.length == 1
                ? ""
                : CharacterName.parse(parts[1].strip()).map(CharacterName::text).orElse("");
        Password password = new Password(text(credentials.path("password")));
        RequestContext caller = RequestContext.of(messenger().session());
        run(
                origin -> greeting.registrar()
                        .logIn(
                                caller,
                                CharacterName.parse(name)
                                        .orElseThrow(() -> new LoginRefused(LoginMessages.NAME_MALFORMED)),
                                password,
                                wanted),
                admission -> messenger().send(RESULT, Map.of("success", true)),
                refusal -> messenger()
                        .send(
                                RESULT,
                                Map.of("success", false, "message", messenger().plain(refusal))));
    }

    private void openConsole(JsonNode credentials) {
        String name = text(credentials.path("account")).strip();
        Password password = new Password(text(credentials.path("password")));
        RequestContext caller = RequestContext.of(messenger().session());
        Workers.Job<ConsoleLogin> job = origin -> greeting.registrar()
                .logInToConsole(
                        caller,
                        CharacterName.parse(name).orElseThrow(() -> new LoginRefused(LoginMessages.NAME_MALFORMED)),
                        password);
        greeting.workers().run(messenger().session(), job, greeting.admittedToConsole(), refusal -> {
            messenger().send("Rowan.Console.Denied", Map.of("why", messenger().plain(refusal)));
            greeting.startOver(refusal);
        });
    }

    private void resume(LoginToken token) {
        RequestContext caller = RequestContext.of(messenger().session());
        Workers.Job<Admission> job = origin -> greeting.registrar().resume(caller, token);
        greeting.workers().runQuick(messenger().session(), job, greeting::admit, refusal -> {
            // A server that is only busy must not make the client forget a good token.
            if (refusal.reason() == LoginMessages.TOKEN_REFUSED || refusal.reason() == LoginMessages.BANNED) {
                messenger().send(LoginToken.MESSAGE, Map.of());
            }
            greeting.startOver(refusal);
        });
    }

    private void run(Workers.Job<Admission> job, Consumer<Admission> succeeded, Consumer<LoginRefused> refused) {
        greeting.workers()
                .run(
                        messenger().session(),
                        job,
                        succeeded.andThen(greeting::admit),
                        refused.andThen(greeting::startOver));
    }

    private LoginMessenger messenger() {
        return greeting.messenger();
    }

    private static String text(JsonNode node) {
        return node.isString() ? node.asString() : "";
    }

    /** The parser's error is dropped, because it would quote a secret. */
    private static JsonNode parse(String json) {
        try {
            return JsonMapper.shared().readTree(json);
        } catch (JacksonException malformed) {
            return JsonMapper.shared().missingNode();
        }
    }
}
