package rowan.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.awaitility.Awaitility;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** One tab of a headless Chromium, driven through the DevTools protocol. It can reach only 127.0.0.1. */
public final class Chromium implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final JsonMapper JSON = new JsonMapper();

    private final Path profile;
    private final Process process;
    private final AtomicInteger lastId = new AtomicInteger();
    private final Map<Integer, CompletableFuture<JsonNode>> replies = new ConcurrentHashMap<>();
    private final List<String> faults = new CopyOnWriteArrayList<>();
    private WebSocket devTools;
    private String tab;

    public enum Key {
        TAB("Tab", 9),
        ENTER("Enter", 13),
        ESCAPE("Escape", 27),
        UP("ArrowUp", 38),
        RIGHT("ArrowRight", 39),
        DOWN("ArrowDown", 40);

        private final String label;
        private final int code;

        Key(String label, int code) {
            this.label = label;
            this.code = code;
        }
    }

    public Chromium(Path program, Path profile) throws IOException {
        this.profile = Files.createDirectories(profile);
        process = new ProcessBuilder(
                        program.toString(),
                        "--headless",
                        // The sandbox cannot start under root, as in most containers.
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--remote-debugging-port=0",
                        "--user-data-dir=" + profile,
                        "about:blank")
                .redirectErrorStream(true)
                .redirectOutput(profile.resolve("output.log").toFile())
                .start();
    }

    public void open(String url) throws IOException {
        Path address = profile.resolve("DevToolsActivePort");
        Awaitility.await()
                .atMost(PATIENCE)
                .until(() -> !process.isAlive()
                        || (Files.exists(address) && Files.readAllLines(address).size() == 2));
        assertThat(address).as(Files.readString(profile.resolve("output.log"))).exists();
        devTools = HttpClient.newBuilder()
                .proxy(HttpClient.Builder.NO_PROXY)
                .build()
                .newWebSocketBuilder()
                .connectTimeout(PATIENCE)
                .buildAsync(URI.create("ws://127.0.0.1:" + String.join("", Files.readAllLines(address))), new Reader())
                .join();
        JsonNode target =
                call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
        tab = call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .asString();
        call("Log.enable", Map.of());
        call("Runtime.enable", Map.of());
        call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        resize(1360, 820);
        prefer("light");
        visit(url);
    }

    public void visit(String url) {
        call("Page.navigate", Map.of("url", url));
    }

    public void resize(int width, int height) {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Sets the system's theme. Motion is off, so that nothing moves from under a click. */
    public void prefer(String theme) {
        call(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", theme),
                                Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
    }

    /** Uncaught exceptions, and what the browser has refused on grounds of security, since the last call. */
    public List<String> takeFaults() {
        List<String> taken = List.copyOf(faults);
        faults.removeAll(taken);
        return taken;
    }

    /** Types into whatever has the focus, and presses Enter. */
    public void type(String line) {
        insert(line);
        press(Key.ENTER);
    }

    public void insert(String text) {
        call("Input.insertText", Map.of("text", text));
    }

    public void press(Key key) {
        String text = key == Key.ENTER ? "\r" : "";
        for (String motion : List.of("keyDown", "keyUp")) {
            call(
                    "Input.dispatchKeyEvent",
                    Map.of("type", motion, "key", key.label, "text", text, "windowsVirtualKeyCode", key.code));
        }
    }

    /** Waits for the last element that fits the selector and holds the text, and clicks it with the mouse. */
    public void click(String selector, String text) {
        String find = """
                (() => {
                  const found = [...document.querySelectorAll(%s)].findLast((each) => each.textContent.includes(%s));
                  found?.scrollIntoView({ block: "nearest" });
                  const box = found?.getBoundingClientRect();
                  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : [];
                })()""".formatted(JSON.writeValueAsString(selector), JSON.writeValueAsString(text));
        JsonNode at = Awaitility.await(selector + " with " + text)
                .atMost(PATIENCE)
                .until(() -> evaluate(find), point -> !point.isEmpty());
        for (String motion : List.of("mousePressed", "mouseReleased")) {
            call(
                    "Input.dispatchMouseEvent",
                    Map.of("type", motion, "x", at.get(0), "y", at.get(1), "button", "left", "clickCount", 1));
        }
    }

    /** Runs JavaScript in the page, and waits for it if it gives a promise. */
    public JsonNode evaluate(String expression) {
        JsonNode reply =
                call("Runtime.evaluate", Map.of("expression", expression, "returnByValue", true, "awaitPromise", true));
        assertThat(reply.has("exceptionDetails")).as("%s", reply).isFalse();
        return reply.at("/result/value");
    }

    /** Waits until the page shows the text, and returns all that it shows. */
    public String await(String text) {
        return await("body", text);
    }

    /** The same, for the first element that fits a selector. */
    public String await(String selector, String text) {
        Awaitility.await()
                .atMost(PATIENCE)
                .untilAsserted(() -> assertThat(shown(selector)).contains(text));
        return shown(selector);
    }

    /** Waits for its helper processes too, which write to the profile until they end. */
    @Override
    public void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
        // One that has ended has no command, even if nobody has reaped it.
        Awaitility.await()
                .atMost(PATIENCE)
                .until(() -> helpers.stream()
                        .allMatch(helper -> helper.info().command().isEmpty()));
    }

    private String shown(String selector) {
        return evaluate("document.querySelector(%s)?.innerText ?? ''".formatted(JSON.writeValueAsString(selector)))
                .asString("");
    }

    private JsonNode call(String method, Map<String, Object> parameters) {
        int id = lastId.incrementAndGet();
        CompletableFuture<JsonNode> pending = new CompletableFuture<>();
        replies.put(id, pending);
        ObjectNode request = JSON.valueToTree(Map.of("id", id, "method", method, "params", parameters));
        if (tab != null) {
            request.put("sessionId", tab);
        }
        devTools.sendText(request.toString(), true).join();
        JsonNode reply =
                pending.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        assertThat(reply.has("result")).as("%s answered %s", method, reply).isTrue();
        return reply.get("result");
    }

    private final class Reader implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            message.append(text);
            if (last) {
                JsonNode reply = JSON.readTree(message.toString());
                message.setLength(0);
                if (reply.has("id")) {
                    replies.remove(reply.get("id").asInt()).complete(reply);
                } else if (reply.at("/params").has("exceptionDetails")
                        || reply.at("/params/entry/source").asString("").equals("security")) {
                    faults.add(reply.toString());
                }
            }
            socket.request(1);
            return null;
        }
    }
}
