package rowan.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BotTest {
    private static final long SECOND = 1_000_000_000;

    private final Tally tally = new Tally(new CommandSchedule(1, SECOND, 0, 0, 10 * SECOND));
    private final Bot bot = new Bot(
            BotScript.createAll(1, Scenario.CROWD, new StandardWorld(1), 1).get(0));
    private final LineSplitter lines = new LineSplitter((line, length) -> bot.onLine(line, length, SECOND));

    @BeforeEach
    void enter() {
        receive("Town Gate\r\nExits: north\r\n");
    }

    @Test
    void promptsColoursNegotiationAndOtherPeopleAreNotReplies() {
        String reply = playUntil("say").reply();

        receive("> \u00ff\u00f9\r\nBotbaaa says, \"You there\"\r\nYou hit the wrestler for 2.\r\n");
        receive("> \u00ff\u00f9\u00ff\u00fb\u0001\u00ff\u00fa\u00c9You\n\u00ff\u00f0\u001b[1;33m" + reply
                + "\u001b[0m\r\n");

        assertThat(tally.replies().firstFault()).isEmpty();
        assertThat(tally.isSettled()).isTrue();
    }

    @Test
    void aViewIsAnsweredOnlyByItsEnd() {
        playUntil("north");

        receive("Lantern Row 0\r\nYou can see a rope here.\r\n");
        assertThat(tally.isSettled()).isFalse();
        receive("Exits: north\r\n");

        assertThat(tally.isSettled()).isTrue();
        assertThat(tally.replies().firstFault()).isEmpty();
    }

    @Test
    void aTitleThatOnlyBeginsRightlyIsWrong() {
        playUntil("north");

        receive("Lantern Row 01\r\nExits: north\r\n");

        assertThat(tally.replies().wrong()).isEqualTo(1);
        assertThat(tally.replies().firstFault())
                .isEqualTo("Botaaaa sent 'north', expected 'Lantern Row 0', and got: Lantern Row 01");
    }

    @Test
    void aSecondReplyIsWrong() {
        String reply = playUntil("say").reply() + "\r\n";

        receive(reply + reply);

        assertThat(tally.replies().wrong()).isEqualTo(1);
        assertThat(tally.replies().firstFault()).contains("was waiting for nothing");
    }

    /** Answers each command rightly until one begins so. */
    private Step playUntil(String start) {
        while (true) {
            tally.due(0, 0);
            Step step = Objects.requireNonNull(bot.play(0, tally));
            if (step.command().startsWith(start)) {
                return step;
            }
            receive(step.reply() + (step.command().startsWith("say") ? "\n" : "\nExits: north\n"));
        }
    }

    /** A byte at a time, as the network may cut it anywhere. */
    private void receive(String latin1) {
        byte[] bytes = latin1.getBytes(ISO_8859_1);
        for (int at = 0; at < bytes.length; at++) {
            lines.read(bytes, at, at + 1);
        }
    }
}
