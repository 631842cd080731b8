package rowan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import rowan.testing.RunningServer;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

/** What SQL adds to a running server needs no restart. */
class LiveContentTest {
    @Test
    void aNewVerbAndNewTriggersReachAPlayerWhoIsAlreadyIn() throws Exception {
        try (TestDatabase database = Yard.create();
                RunningServer server = new RunningServer(database.address(), 0)) {
            TelnetClient ann = server.signUp("Ann");
            assertThat(reply(ann, "yodel")).contains("You don't know how");
            assertThat(reply(ann, "examine mug")).doesNotContain("It winks.");

            database.execute("""
                    SELECT world.verb('yodel');
                    SELECT world.trigger('t/echo', 'yodel', 't/yard', world.then_tell('The hills answer.'))""");
            awaitReply(ann, "yodel", "The hills answer.");

            database.execute("SELECT world.trigger('t/wink', 'examined', 't/mug', world.then_tell('It winks.'))");
            awaitReply(ann, "examine mug", "It winks.");

            database.execute("SELECT world.remove('t/echo'), world.remove('verb/yodel')");
            awaitReply(ann, "yodel", "You don't know how");
        }
    }

    /** The server hears of new rules a moment after their commit. */
    private static void awaitReply(TelnetClient player, String command, String expected) {
        await().atMost(Duration.ofSeconds(30))
                .untilAsserted(() -> assertThat(reply(player, command)).contains(expected));
    }

    private static String reply(TelnetClient player, String command) {
        player.send(command);
        player.send("say over");
        return player.await("You say, \"over\"");
    }
}
