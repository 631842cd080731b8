package rowan.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rowan.Problem;
import rowan.net.Listeners;
import rowan.protocol.Output;
import rowan.protocol.text.StyledText;
import rowan.session.Session;
import rowan.session.Stage;

class SwarmTest {
    private static final Plan PLAN = new Plan(20, 1, 2, 1);

    private final AtomicInteger commands = new AtomicInteger();

    @Test
    void commandsGoOutWithoutWaitingForRepliesAndAreTimedFromWhenTheyWereDue() throws Exception {
        try (Listeners server = listen(this::slowToReply);
                Swarm swarm = new Swarm(server.telnetPort())) {
            swarm.signUp(scripts());
            swarm.play(PLAN, System.nanoTime() - Duration.ofSeconds(60).toNanos());

            Tally.Totals totals = swarm.finish(PLAN, Duration.ofSeconds(30));

            assertThat(commands).hasValue(60);
            assertThat(totals.firstFault()).isEmpty();
            assertThat(totals.latencyNanos().getTotalCount()).isEqualTo(40);
            assertThat(Duration.ofNanos(totals.latencyNanos().getMinValue())).isGreaterThan(Duration.ofSeconds(56));
        }
    }

    @Test
    void aBotThatIsTurnedAwayStopsTheRun() throws IOException {
        try (Listeners server = listen(session -> new Listening(line -> session.close()));
                Swarm swarm = new Swarm(server.telnetPort())) {
            assertThatThrownBy(() -> swarm.signUp(scripts()))
                    .isInstanceOf(Problem.class)
                    .hasMessageStartingWith("Bot 1 could not sign up");
        }
    }

    /** Knows each bot's script, and holds back its replies until the bot has sent all three commands. */
    private Stage slowToReply(Session session) {
        return new Listening(create -> {
            Script script = scripts().stream()
                    .filter(each -> create.contains(each.name()))
                    .findFirst()
                    .orElseThrow();
            List<String> replies = new ArrayList<>();
            session.tell(StyledText.of("Town Gate\nExits: north"));
            session.become(new Listening(command -> {
                commands.incrementAndGet();
                String reply = script.next().reply();
                replies.add(reply.startsWith(Town.TITLE_PREFIX) ? reply + "\nExits: north" : reply);
                if (replies.size() == 3) {
                    session.tell(StyledText.of(String.join("\n", replies)));
                }
            }));
        });
    }

    private static List<Script> scripts() {
        return IntStream.range(0, PLAN.players())
                .mapToObj(bot -> new Script(bot, Town.forPlayers(PLAN.players()), new SplittableRandom(bot)))
                .toList();
    }

    private static Listeners listen(Function<Session, Stage> firstStage) throws IOException {
        return Listeners.open("127.0.0.1", 0, 0, PLAN.players(), link -> new Session(link, firstStage), () -> true);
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
