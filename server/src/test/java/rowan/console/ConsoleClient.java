package rowan.console;

import java.util.Map;
import rowan.testing.WebSocketClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Speaks the console's messages over a real WebSocket. */
final class ConsoleClient implements AutoCloseable {
    private static final JsonMapper JSON = JsonMapper.shared();

    final WebSocketClient socket;

    ConsoleClient(int port) {
        socket = WebSocketClient.connect(port, "rowan.v1");
        socket.await("Rowan.Game");
    }

    JsonNode logIn(String name, String password) {
        send("Rowan.Console.Login", Map.of("account", name, "password", password));
        return next();
    }

    /** The body of the reply or denial. Arguments are JSON with single quotes. */
    JsonNode ask(String request, String arguments) {
        request(request, arguments);
        return next();
    }

    void request(String request, String arguments) {
        send("Rowan.Console.Request", Map.of("id", 1, "ask", request, "with", json(arguments)));
    }

    JsonNode answer(String request, String arguments) {
        return ask(request, arguments).required("answer");
    }

    /** An edit against the latest version. */
    JsonNode build(String operation, String arguments) {
        JsonNode version = operation.equals("undo")
                ? answer("welcome", "{}").at("/undo/number")
                : versionOf(json(arguments)
                        .path(operation.equals("dig") ? "room" : "key")
                        .asString(""));
        return build(operation, arguments, version);
    }

    JsonNode build(String operation, String arguments, JsonNode version) {
        return answer("build", edit(operation, arguments, version));
    }

    static String edit(String operation, String arguments, JsonNode version) {
        return "{'operation': '%s', 'arguments': %s, 'version': %s}"
                .formatted(operation, arguments, version.isMissingNode() ? "null" : version);
    }

    JsonNode versionOf(String key) {
        return answer("entity", "{'key': '" + key + "'}").path("version");
    }

    static JsonNode json(String singleQuoted) {
        return JSON.readTree(singleQuoted.replace('\'', '"'));
    }

    JsonNode next() {
        socket.await("\"Rowan.Console.");
        socket.await("\"data\":");
        StringBuilder body = new StringBuilder();
        int depth;
        // The tests' own texts have balanced braces, as do the registry's.
        do {
            body.append(socket.await("}"));
            depth = body.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
        } while (depth > 0);
        return JSON.readTree(body.toString());
    }

    @Override
    public void close() {
        socket.close();
    }

    private void send(String name, Map<String, Object> data) {
        socket.send(JSON.writeValueAsString(Map.of("type", "data", "name", name, "data", data)));
    }
}
