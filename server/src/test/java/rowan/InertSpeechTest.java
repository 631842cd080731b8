package rowan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rowan.testing.RunningServer;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

/** Whichever way a player's words travel, they cannot steer another player's terminal. */
class InertSpeechTest {
    private static final String MARKUP = "<red>a</> <h1> %s {0} '; --";
    private static final String CLEAR_SCREEN = "\u001b[2J";

    /** What Ann types before her words, and what Bob types to see them. */
    private record Way(String writing, String reading) {}

    @Test
    void markupArrivesAsTextAndAnEscapeDoesNotArrive() throws Exception {
        try (TestDatabase database = Yard.create();
                RunningServer server = new RunningServer(database.address(), 0)) {
            database.execute("SELECT world.attach(world.thing('t/cork', 'a cork board', place => 't/yard'), 'board')");
            TelnetClient ann = server.signUp("Ann");
            TelnetClient bob = server.signUp("Bob");
            reply(bob, "tell ann hello");
            for (Way way : List.of(
                    new Way("say", "save"),
                    new Way("emote", "save"),
                    new Way("tell bob", "save"),
                    new Way("reply", "save"),
                    new Way("whisper bob", "save"),
                    new Way("shout", "save"),
                    new Way("chat", "history chat"),
                    new Way("mail bob", "mail read"),
                    new Way("post", "notice 1"),
                    new Way("describe", "examine ann"),
                    new Way("afk", "tell ann hello"))) {
                reply(ann, way.writing() + " " + MARKUP + CLEAR_SCREEN);
                assertThat(reply(bob, way.reading()))
                        .as(way.writing())
                        .contains(MARKUP)
                        .doesNotContain(CLEAR_SCREEN);
            }
        }
    }

    private static String reply(TelnetClient player, String command) {
        player.send(command);
        player.send("pronouns");
        return player.await("You are spoken of as");
    }
}
