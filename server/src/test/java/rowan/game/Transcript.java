package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rowan.protocol.Client;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

/**
 * Plays the steps of a transcript, and writes it out again with what really happened.
 * docs/architecture/testing.md gives the format.
 */
final class Transcript {
    private static final Pattern SEEN = Pattern.compile(" {4}(\\w+\\||=)( .*)?");
    private static final Pattern TYPED = Pattern.compile("(?:& )?(\\w+)> ?(.*)");
    private static final Pattern DEED = Pattern.compile("(?:& )?(\\w+) (logs in|logs in with data|drops link)");
    private static final Pattern CLIENT =
            Pattern.compile("(\\w+) (takes data|shows prompts|uses a screen reader|has (\\d+) lines)");
    private static final Pattern SENT = Pattern.compile("(?:& )?(\\w+) sends (\\S+) ?(.*)");
    private static final Pattern WAIT = Pattern.compile("wait (\\d+) s");

    private final SteppedWorld world;
    private final Map<String, SteppedWorld.Player> players = new LinkedHashMap<>();
    private final Map<SteppedWorld.Player, String> everyConnection = new LinkedHashMap<>();
    private final StringBuilder played = new StringBuilder();

    private Transcript(SteppedWorld world) {
        this.world = world;
    }

    static String play(String transcript) {
        TestDatabase database =
                transcript.contains("\nworld: starter\n") ? TestDatabase.starter() : TestDatabase.engine();
        try (SteppedWorld world = new SteppedWorld(database)) {
            Transcript player = new Transcript(world);
            player.play(new ArrayDeque<>(transcript
                    .lines()
                    .filter(line -> !SEEN.matcher(line).matches())
                    .toList()));
            return player.played.toString();
        }
    }

    private void play(Deque<String> lines) {
        while (!lines.isEmpty()) {
            StringBuilder step = new StringBuilder(lines.remove());
            while (!lines.isEmpty() && lines.peek().startsWith("  ")) {
                step.append('\n').append(lines.remove());
            }
            played.append(step).append('\n');
            if (perform(step.toString()) && (lines.isEmpty() || !lines.peek().startsWith("& "))) {
                world.settle();
                everyConnection.forEach((player, name) -> player.read().forEach(line -> show(name + "| " + line)));
            }
        }
    }

    /** Returns whether the tick has anything to do. */
    private boolean perform(String step) {
        Matcher typed = TYPED.matcher(step);
        Matcher deed = DEED.matcher(step);
        Matcher client = CLIENT.matcher(step);
        Matcher sent = SENT.matcher(step);
        Matcher wait = WAIT.matcher(step);
        if (step.isEmpty() || step.startsWith("#") || step.equals("world: starter")) {
            return false;
        } else if (step.startsWith("sql:")) {
            world.database().execute(step.substring("sql:".length()));
            world.reloadRules();
            return false;
        } else if (step.startsWith("refused:")) {
            Throwable error = catchThrowable(() -> world.database().execute(step.substring("refused:".length())));
            show("= "
                    + assertThat(error)
                            .rootCause()
                            .actual()
                            .getMessage()
                            .lines()
                            .findFirst()
                            .orElse(""));
            return false;
        } else if (step.startsWith("query:")) {
            world.database().column(step.substring("query:".length())).forEach(value -> show("= " + value));
            return false;
        } else if (step.startsWith("players: ")) {
            Stream.of(step.substring("players: ".length()).split(", ")).forEach(this::logIn);
            world.settle();
            everyConnection.keySet().forEach(SteppedWorld.Player::read);
        } else if (step.equals("restart")) {
            world.restart();
        } else if (wait.matches()) {
            world.pass(Duration.ofSeconds(Long.parseLong(wait.group(1))));
        } else if (typed.matches()) {
            players.get(typed.group(1)).type(typed.group(2));
        } else if (deed.matches() && deed.group(2).equals("logs in")) {
            logIn(deed.group(1));
        } else if (deed.matches() && deed.group(2).equals("logs in with data")) {
            logIn(deed.group(1));
            players.get(deed.group(1)).takeData();
        } else if (client.matches()) {
            changeClient(players.get(client.group(1)), client);
        } else if (sent.matches()) {
            players.get(sent.group(1)).session().data(sent.group(2), sent.group(3));
        } else if (deed.matches()) {
            players.get(deed.group(1)).dropLink();
        } else {
            throw new IllegalArgumentException("not a step of a transcript: " + step);
        }
        return true;
    }

    private static void changeClient(SteppedWorld.Player player, Matcher step) {
        switch (step.group(2)) {
            case "takes data" -> player.takeData();
            case "shows prompts" -> player.showPrompts();
            case "uses a screen reader" -> player.session().clientChanged(new Client(80, 0, true, false));
            default -> player.session().clientChanged(new Client(80, Integer.parseInt(step.group(3)), false, false));
        }
    }

    private void logIn(String name) {
        SteppedWorld.Player player = world.connect(name);
        players.put(name, player);
        everyConnection.put(player, name);
    }

    private void show(String line) {
        played.append("    ").append(line.stripTrailing()).append('\n');
    }
}
