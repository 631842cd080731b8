package rowan.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.api.Test;

class BotTest {
    private static final long SECOND = 1_000_000_000;

    private final Tally tally = new Tally(new CommandSchedule(1, SECOND, 0, 0, 10 * SECOND));
    private Bot bot = enter(Client.PLAIN);
    private final LineSplitter lines = new LineSplitter(
            new Receiver() {
                @Override
                public void line(byte[] line, int length) {
                    bot.onLine(line, length, SECOND);
                }

                @Override
                public void data(byte[] message, int length) {
                    bot.onData(message, length, 2 * SECOND);
                }
            },
            LineSplitter.Options.IGNORED);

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

    @Test
    void aViewIsTimedUntilItsRoomInfoHasComeToo() {
        bot = enter(Client.GMCP);
        playUntilView();

        receive("Lantern Row 0\r\nExits: north\r\n" + roomInfo("Lantern Row 1"));
        assertThat(tally.isSettled()).isFalse();
        receive(roomInfo("Lantern Row 0"));

        assertThat(tally.isSettled()).isTrue();
        assertThat(tally.replies().firstFault()).isEmpty();
        assertThat(tally.replies().latency().maxMs()).isBetween(1999.0, 2002.0);
    }

    @Test
    void aViewWithoutItsRoomInfoIsWrong() {
        bot = enter(Client.GMCP);
        playUntilView();

        receive(roomInfo("Lantern Row 01") + "Lantern Row 0\r\nExits: north\r\n");
        bot.giveUp(SECOND);

        assertThat(tally.replies().wrong()).isEqualTo(1);
        assertThat(tally.replies().firstFault()).endsWith("its latest Room.Info names 'Lantern Row 01'.");
    }

    @Test
    void aPanelThatNeverComesIsAFault() {
        bot = enter(Client.GMCP);

        receive(roomInfo("Town Gate"));
        bot.giveUp(SECOND);

        assertThat(tally.replies().firstFault()).isEqualTo("Botaaaa never got a data message that begins Char.Vitals");
    }

    @Test
    void whatAnotherSaysIsTimedFromWhenItWasDue() {
        Step saying = Sayings.step(0, 7);
        tally.said(saying.saying(), SECOND / 4);

        receive(saying.reply().replace("You say", "Someone says") + "\r\nThe cat says, \"Mew.\"\r\n");

        assertThat(tally.heard().latency().count()).isEqualTo(1);
        assertThat(tally.heard().latency().maxMs()).isBetween(749.0, 751.0);
        assertThat(tally.replies().firstFault()).isEmpty();
    }

    @Test
    void whatNobodySaidIsWrong() {
        receive(Sayings.step(0, 7).reply().replace("You say", "Botbaaa says") + "\r\n");

        assertThat(tally.replies().firstFault()).contains("which nobody has said lately");
    }

    @Test
    void aRunInWhichNobodyIsHeardFails() {
        Tally silent = new Tally(new CommandSchedule(50, SECOND, 0, 0, SECOND));
        for (int speaker = 0; speaker < 50; speaker++) {
            silent.said(Sayings.step(speaker, 0).saying(), 0);
        }

        silent.requireHearers(200);
        assertThat(silent.replies().firstFault()).isEmpty();
        silent.requireHearers(5);

        assertThat(silent.replies().firstFault()).isEqualTo("The bots spoke 50 times, and none heard another.");
    }

    private Bot enter(Client client) {
        Bot entering = new ScriptedBot(
                BotScript.createAll(1, Scenario.CROWD, new StandardWorld(1), 1).get(0), client);
        byte[] exits = Bytes.of("Exits: north");
        entering.onLine(exits, exits.length, 0);
        entering.begin(tally);
        return entering;
    }

    private static String roomInfo(String name) {
        return "\u00ff\u00fa\u00c9Room.Info {\"num\" : 7, \"name\" : \"" + name + "\"}\u00ff\u00f0";
    }

    private void playUntilView() {
        playUntil("north|east|south|west");
    }

    /** Answers each command rightly until one begins so. */
    private Step playUntil(String start) {
        while (true) {
            tally.due(0, 0);
            Step step = Objects.requireNonNull(bot.play(0));
            if (step.command().matches("(" + start + ").*")) {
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
