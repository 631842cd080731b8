package rowan.login;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLTransientConnectionException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rowan.protocol.Limit;
import rowan.protocol.Limits;
import rowan.protocol.Output;
import rowan.protocol.text.StyledText;
import rowan.session.Session;
import rowan.session.Stage;

class WorkersTest {
    private static final int QUEUE = 10;
    private static final int PER_ORIGIN = QUEUE / 2;

    private Workers workers = new Workers(Limits.standard().with(Limit.WAITING_LOGINS, QUEUE), (session, why) -> {});
    private final CompletableFuture<String> gate = new CompletableFuture<>();
    private Workers.Job<String> job = origin -> gate.join();

    @AfterEach
    void stop() {
        gate.complete("");
        workers.close();
    }

    @Test
    void aFullQueueRefusesAtOnceAndLosesNothingThatItHolds() {
        List<Visitor> waiting = fill();

        assertThat(start("192.0.2.200").read()).isEqualTo("BUSY\n");

        gate.complete("done");
        assertThat(waiting).extracting(Visitor::read).containsOnly("done\n");
    }

    @Test
    void oneAddressCannotFillTheQueue() {
        List<Visitor> greedy =
                IntStream.range(0, PER_ORIGIN).mapToObj(i -> start("192.0.2.1")).toList();

        assertThat(start("192.0.2.1").read()).isEqualTo("BUSY\n");
        Visitor other = start("192.0.2.2");

        gate.complete("done");
        assertThat(other.read()).isEqualTo("done\n");
        assertThat(greedy).extracting(Visitor::read).containsOnly("done\n");
        assertThat(start("192.0.2.1").read()).isEqualTo("done\n");
    }

    @Test
    void oneTimeoutAnswersEveryoneWhoWasQueuedBehindIt() {
        AtomicInteger attempts = new AtomicInteger();
        job = origin -> {
            attempts.incrementAndGet();
            throw new SQLTransientConnectionException(gate.join());
        };
        List<Visitor> waiting = fill();

        gate.complete("no connection");
        assertThat(waiting).extracting(Visitor::read).containsOnly("UNAVAILABLE\n");
        assertThat(attempts).hasValueBetween(1, Workers.THREADS);

        job = origin -> "back";
        assertThat(start("192.0.2.1").read()).isEqualTo("back\n");
    }

    @Test
    void byDefaultFiveHundredFromOneAddressCanWaitTheirTurn() {
        workers.close();
        workers = new Workers(Limits.standard(), (session, why) -> {});
        List<Visitor> crowd =
                IntStream.range(0, 500).mapToObj(i -> start("192.0.2.1")).toList();

        gate.complete("done");

        assertThat(crowd).extracting(Visitor::read).containsOnly("done\n");
    }

    @Test
    void aQuickJobDoesNotWaitBehindHashing() {
        fill();
        Visitor quick = new Visitor("192.0.2.200", this::question);

        workers.runQuick(quick.session, origin -> "quick", text -> show(quick.session, text), refusal -> {});

        quick.type("");
        assertThat(quick.read()).startsWith("quick\n");
    }

    @Test
    void aJobThatThrowsStillGetsAnAnswer() {
        job = origin -> {
            throw new IllegalStateException("thrown on purpose");
        };

        assertThat(start("192.0.2.1").read()).isEqualTo("UNAVAILABLE\n");
    }

    private List<Visitor> fill() {
        return IntStream.range(0, Workers.THREADS + QUEUE)
                .mapToObj(i -> start("192.0.2." + i))
                .toList();
    }

    private Visitor start(String address) {
        Visitor visitor = new Visitor(address, this::question);
        visitor.type("go");
        return visitor;
    }

    private Stage question(Session session) {
        return new LoginPrompt(
                new Output.Prompt("", false),
                line -> workers.run(
                        session,
                        job,
                        result -> show(session, result),
                        reason -> show(session, reason.reason().name())));
    }

    private void show(Session session, String text) {
        session.tell(StyledText.of(text));
        session.become(question(session));
    }
}
