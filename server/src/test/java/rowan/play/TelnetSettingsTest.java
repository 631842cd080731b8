package rowan.play;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.SQLException;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rowan.testing.RunningServer;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

/** Prompts, the pager and settings, byte for byte on a telnet port. */
class TelnetSettingsTest {
    private static final String GO_AHEAD = "\u00ff\u00f9";
    private static final String COLOUR = "\u001b[";

    private final TestDatabase database = Yard.create();
    private RunningServer server;
    private Socket socket;

    @BeforeEach
    void signUp() throws IOException, SQLException {
        database.execute("SELECT world.help('saga', repeat('la ', 200))");
        server = new RunningServer(database.address(), 0);
        socket = new Socket(InetAddress.getLoopbackAddress(), server.telnetPort());
        socket.setSoTimeout(30_000);
        toNextPrompt();
        reply("create Ann " + RunningServer.PASSWORD);
    }

    @AfterEach
    void close() throws IOException {
        socket.close();
        server.close();
        database.close();
    }

    @Test
    void thePagersPromptEndsInGoAheadAndItsLinesFitTheWidth() throws IOException {
        reply("paging 5");
        reply("width 30");

        String page = reply("help saga");
        assertThat(page).endsWith("q stops > ").startsWith("la la la la la la la la la la\r\n".repeat(4) + "16 more");
        assertThat(reply("take mug")).contains("You take the mug.").endsWith("\n> ");
    }

    @Test
    void colourAndWrappingFollowTheSettings() throws IOException {
        reply("colour on");
        assertThat(reply("look")).contains(COLOUR);
        reply("colour auto");
        reply("screenreader on");
        assertThat(reply("look")).contains("Yard").doesNotContain(COLOUR);
        assertThat(reply("help saga")).startsWith("la ".repeat(199));
    }

    @Test
    void aFightEndsInOneOrdinaryPromptWithNothingTyped() throws IOException {
        database.execute("""
                SELECT world.combat_rules('{"round_ms": 200}');
                SELECT world.attach(world.thing('t/crate', 'a crate', place => 't/yard'), 'health', '{"health": 15}')""");

        String seen = reply("kill crate");
        assertThat(seen).endsWith("Health 30/30 > ");
        while (!seen.endsWith("\n> ")) {
            seen = toNextPrompt();
        }
        assertThat(seen).contains("breaks apart");
        assertThat(reply("save")).startsWith("Everything is already saved.");
    }

    @Test
    void newWordingAndHelpReachAPlayerWhoIsAlreadyIn() {
        database.execute("SELECT world.wording('saved', 'Kept.'), world.help('eels', 'They wriggle.')");
        await().atMost(Duration.ofSeconds(30)).until(() -> reply("save").contains("Kept."));
        await().atMost(Duration.ofSeconds(30)).until(() -> reply("help eels").contains("They wriggle."));

        database.execute("SELECT world.remove('wording/saved')");
        await().atMost(Duration.ofSeconds(30)).until(() -> reply("save").contains("already saved"));
    }

    @Test
    void theFirstScreenHasTheNameAndGreetingThatContentGives() {
        database.execute("SELECT world.game(name => 'Millbrook', greeting => '{game_name} grinds on.')");
        await().atMost(Duration.ofSeconds(30)).until(() -> {
            try (TelnetClient visitor = server.connect()) {
                return visitor.await("connect <name> <password>").contains("Millbrook grinds on.");
            }
        });
    }

    private String reply(String line) throws IOException {
        socket.getOutputStream().write((line + "\r\n").getBytes(ISO_8859_1));
        return toNextPrompt();
    }

    private String toNextPrompt() throws IOException {
        StringBuilder seen = new StringBuilder();
        while (!seen.toString().endsWith(GO_AHEAD)) {
            int next = socket.getInputStream().read();
            assertThat(next).as("the byte after %s", seen).isNotNegative();
            seen.append((char) next);
        }
        return seen.substring(0, seen.length() - GO_AHEAD.length());
    }
}
