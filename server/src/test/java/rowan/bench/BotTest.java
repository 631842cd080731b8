package rowan.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.time.Duration;
import java.util.Optional;
import java.util.SplittableRandom;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BotTest {
    private static final String PROMPT = "> \u00ff\u00f9";
    private static final Town TOWN = Town.forPlayers(2000);

    private long nanos;
    private final Tally tally = new Tally(() -> nanos);
    private final Bot bot = new Bot(script(), "open sesame", tally);
    private final EmbeddedChannel channel = new EmbeddedChannel(bot);

    /** Foretells what the bot will send. */
    private final Script twin = script();

    @BeforeEach
    void signUp() {
        receive("\u00ff\u00fb\u0003\u00ff\u00fa\u0018\u0001\u00ff\u00f0Welcome.\r\nName: \u00ff\u00f9");
        assertThat(bot.inWorld()).isNotDone();
        receive(view("Town Gate"));
        assertThat(bot.inWorld()).isCompleted();
    }

    @AfterEach
    void release() {
        channel.finishAndReleaseAll();
    }

    @Test
    void repliesAreFoundAmongColourPromptsAndOtherBotsTalk() {
        for (int i = 0; i < 100; i++) {
            bot.play(0, true);
        }
        for (int i = 0; i < 100; i++) {
            receive("\r\nBotbaaa says, \"You say, Exits: none\"\r\nBotbaaa leaves north.\r\n" + PROMPT);
            receive(rightReply());
        }

        assertThat(report(100).isClean()).isTrue();
    }

    @Test
    void timeRunsFromWhenACommandWasDueAndOnlyAfterTheWarmUp() {
        bot.play(0, false);
        nanos = 5_000_000;
        bot.play(3_000_000, true);
        nanos = 10_000_000;
        receive(rightReply() + rightReply());

        Tally.Totals totals = tally.totals();
        assertThat(totals.latencyNanos().getTotalCount()).isEqualTo(1);
        assertThat(totals.latencyNanos().getMaxValue()).isCloseTo(7_000_000, withinPercentage(1));
        assertThat(report(1).text())
                .contains("latency     p50 7.00 ms", "send lag    p50 2.00 ms", "(JVM 3.000, PostgreSQL 4.000)");
    }

    @Test
    void aViewOfAnotherRoomIsWrong() {
        Script.Step step;
        int commands = 0;
        do {
            step = twin.next();
            bot.play(0, true);
            commands++;
            receive(isView(step) ? view(step.reply() + "0") : step.reply() + "\r\n");
        } while (!isView(step));

        assertThat(report(commands).isClean()).isFalse();
        assertThat(report(commands).text()).contains("0 unanswered, 1 wrong", "and got: " + step.reply() + "0");
    }

    @Test
    void aRefusalIsWrongEvenInTheWarmUp() {
        bot.play(0, false);
        twin.next();
        receive("You cannot go that way.\r\n" + PROMPT);
        bot.play(0, true);
        receive(rightReply());

        assertThat(report(1).isClean()).isFalse();
    }

    @Test
    void aSecondReplyToOneCommandIsWrong() {
        bot.play(0, true);
        receive(rightReply().repeat(2));

        assertThat(report(1).isClean()).isFalse();
    }

    @Test
    void commandsDueAfterADisconnectionAreUnanswered() {
        channel.close();
        bot.play(0, true);

        assertThat(report(1).isClean()).isFalse();
        assertThat(report(1).text()).contains("1 unanswered", "Botaaaa was disconnected.");
    }

    private Report report(int commands) {
        Report.Cpu cpu = new Report.Cpu(Optional.of(Duration.ofMillis(3)), Optional.of(Duration.ofMillis(4)));
        return new Report(
                new Plan(1, 0, commands, 1),
                tally.totals(),
                Duration.ofSeconds(commands),
                cpu,
                new Wilds(0, 0),
                new Progress(0, 0),
                new Histogram(3));
    }

    private String rightReply() {
        Script.Step step = twin.next();
        return isView(step) ? view(step.reply()) : step.reply() + "\r\n" + PROMPT;
    }

    private void receive(String text) {
        for (byte each : text.getBytes(ISO_8859_1)) {
            channel.writeInbound(Unpooled.wrappedBuffer(new byte[] {each}));
        }
    }

    private static boolean isView(Script.Step step) {
        return step.reply().startsWith(Town.TITLE_PREFIX);
    }

    private static String view(String title) {
        return "\u001b[1;36m" + title + "\u001b[0m\r\n" + "long ".repeat(100)
                + "\r\nYou see a trough.\r\nBotbaaa is here.\r\nExits: \u001b[32mnorth\u001b[0m\r\n" + PROMPT;
    }

    private static Script script() {
        return new Script(0, TOWN, new SplittableRandom(1));
    }
}
