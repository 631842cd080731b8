package rowan.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.Problem;
import rowan.net.Listeners;
import rowan.protocol.Output;
import rowan.protocol.text.StyledText;
import rowan.session.Session;
import rowan.session.Stage;
import rowan.testing.LoopbackListeners;

class SwarmTest {
    private static final int BOTS = 5;
    private static final long SECOND = 1_000_000_000;
    private static final Duration REPLY_TIMEOUT = Duration.ofSeconds(60);

    /** The lengths need each of a WebSocket frame's three kinds of header. */
    @ParameterizedTest
    @CsvSource({
        "PLAIN, TELNET, 300", "PLAIN, WEBSOCKET, 300", "PLAIN, WEBSOCKET, 70000",
        "GMCP, TELNET, 300", "BROWSER, WEBSOCKET, 300", "BROWSER, WEBSOCKET, 70000"
    })
    void commandsGoOutWithoutWaitingForRepliesAndAreTimedFromWhenTheyWereDue(
            Client client, Transport transport, int chatter) throws IOException {
        Report.Replies replies = play(client, transport, 3, REPLY_TIMEOUT, (session, owed) -> {
            if (owed.size() == 3) {
                session.tell(StyledText.of("x".repeat(chatter) + " {\"type\":\"message\" \\"));
                for (String reply : owed) {
                    session.tell(StyledText.of(reply));
                    if (reply.startsWith(StandardWorld.TITLE_PREFIX)) {
                        String title = reply.substring(0, reply.indexOf('\n'));
                        session.send(new Output.Data("Room.Info", "{\"num\":1,\"name\":\"" + title + "\"}"));
                    }
                }
            }
        });

        assertThat(replies.firstFault()).isEmpty();
        assertThat(replies.right()).isEqualTo(2 * BOTS);
        assertThat(replies.percentiles().get(0).ms()).isGreaterThan(56_000);
    }

    @Test
    void aGmcpBotNegotiatesASizeAndData() throws IOException {
        List<rowan.protocol.Client> seen = new CopyOnWriteArrayList<>();

        play(Client.GMCP, Transport.TELNET, 2, REPLY_TIMEOUT, (session, owed) -> {
            seen.add(session.client());
            session.close();
        });

        assertThat(seen).containsOnly(new rowan.protocol.Client(100, 40, false, true));
    }

    @Test
    void whatASilentServerLeavesUnansweredCountsAgainstIt() throws IOException {
        Report.Replies replies = play(Client.PLAIN, Transport.TELNET, 30, Duration.ZERO, (session, owed) -> {});

        assertThat(replies.unanswered()).isEqualTo(30 * BOTS);
        assertThat(replies.latency().count()).isEqualTo(29 * BOTS);
        assertThat(replies.latency().p50Ms()).isGreaterThan(15_000);
        assertThat(replies.firstFault()).contains("16 replies behind");
    }

    @Test
    void aRunEndsOnceEveryBotIsDisconnected() throws IOException {
        Report.Replies replies =
                play(Client.PLAIN, Transport.TELNET, 3600, REPLY_TIMEOUT, (session, owed) -> session.close());

        assertThat(replies.disconnected()).isEqualTo(BOTS);
        assertThat(replies.unanswered()).isEqualTo(3600 * BOTS);
    }

    @Test
    void aBotThatIsTurnedAwayStopsTheRun() throws IOException {
        try (Listeners server = listen(session -> new Listening(line -> {
                    session.tell(StyledText.of("The game is full."));
                    session.close();
                }));
                Swarm swarm = new Swarm(server.telnetPort(), Client.PLAIN, Transport.TELNET, "secret")) {
            assertThatThrownBy(() -> swarm.logIn(bots(Client.PLAIN)))
                    .isInstanceOf(Problem.class)
                    .hasMessageStartingWith("Bot 1 could not log in")
                    .hasMessageEndingWith("The game is full.");
        }
    }

    @Test
    void aBotAsksABusyServerAgain() throws IOException {
        List<String> heard = new CopyOnWriteArrayList<>();
        try (Listeners server = listen(session -> new Listening(line -> {
                    heard.add(line);
                    session.tell(StyledText.of(heard.size() == 1 ? "The game is too busy." : "Exits: north"));
                }));
                Swarm swarm = new Swarm(server.telnetPort(), Client.PLAIN, Transport.TELNET, "secret")) {
            swarm.logIn(bots(Client.PLAIN).subList(0, 1));

            assertThat(heard).containsExactly("connect Botaaaa secret", "connect Botaaaa secret");
        }
    }

    /** Plays a schedule that began a minute ago, and whose first second is the warm-up. */
    private static Report.Replies play(
            Client client,
            Transport transport,
            int seconds,
            Duration timeout,
            BiConsumer<Session, List<String>> onCommand)
            throws IOException {
        try (Listeners server = listen(session -> knowingTheScripts(session, onCommand));
                Swarm swarm = new Swarm(
                        transport == Transport.TELNET ? server.telnetPort() : server.httpPort(),
                        client,
                        transport,
                        "secret")) {
            swarm.logIn(bots(client));
            long start = System.nanoTime() - 60 * SECOND;
            CommandSchedule schedule =
                    new CommandSchedule(BOTS, SECOND, start, start + SECOND, start + seconds * SECOND);
            Tally tally = new Tally(schedule);
            swarm.play(schedule, tally, timeout);
            return tally.replies();
        }
    }

    private static Stage knowingTheScripts(Session session, BiConsumer<Session, List<String>> onCommand) {
        return new Listening(logIn -> {
            BotScript script = scripts().stream()
                    .filter(each -> logIn.equals("connect " + each.name() + " secret"))
                    .findFirst()
                    .orElseThrow();
            List<String> owed = new ArrayList<>();
            session.tell(StyledText.of("Town Gate\nExits: north"));
            for (String panel : List.of("Room.Info", "Char.Vitals", "Char.Status", "Char.Items.List")) {
                session.send(new Output.Data(panel, "{}"));
            }
            session.become(new Listening(command -> {
                String reply = script.next().reply();
                owed.add(reply.startsWith(StandardWorld.TITLE_PREFIX) ? reply + "\nExits: north" : reply);
                onCommand.accept(session, owed);
            }));
        });
    }

    private static List<ScriptedBot> bots(Client client) {
        return ScriptedBot.of(scripts(), client);
    }

    private static List<BotScript> scripts() {
        return BotScript.createAll(BOTS, Scenario.STANDARD, StandardWorld.forPlayers(BOTS), 1);
    }

    private static Listeners listen(Function<Session, Stage> firstStage) throws IOException {
        return LoopbackListeners.open(BOTS, link -> new Session(link, firstStage), () -> true);
    }

    private record Listening(Consumer<String> lines) implements Stage {
        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public Output.Prompt prompt() {
            return new Output.Prompt("> ", false);
        }

        @Override
        public void line(String line) {
            lines.accept(line);
        }
    }
}
