package rowan.login;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import rowan.net.Listeners;
import rowan.session.Session;
import rowan.testing.LoopbackListeners;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;

class TelnetLoginTest {
    private static TestDatabase database;
    private static Lobby lobby;
    private static Listeners listeners;

    @BeforeAll
    static void open() throws IOException {
        database = TestDatabase.engine();
        lobby = new Lobby(database.address(), false);
        listeners = LoopbackListeners.open(10, link -> new Session(link, lobby.logins::greet), () -> true);
    }

    @AfterAll
    static void close() {
        listeners.close();
        lobby.close();
        database.close();
    }

    @Test
    void theFirstScreenShowsHowToConnectAndOffersHelpAndQuit() {
        try (TelnetClient visitor = TelnetClient.connect(listeners.telnetPort())) {
            assertThat(visitor.await("Name: ")).contains("connect <name> <password>");
            visitor.send("HELP");
            assertThat(visitor.await("Name: ")).contains("2 to 20 letters");
            visitor.send("Quit");
            assertThat(visitor.awaitClosed()).contains("Goodbye.");
        }
    }

    @Test
    void linesSentAheadOfALoginRunAfterItInOrder() {
        assertThat(paste("CREATE ann open sesame\r\nlook\r\nnorth\r\n"))
                .containsSubsequence("Hello, Ann.", "Ran look.", "Ran north.");
        assertThat(paste("Connect ANN open sesame\r\nlook\r\n")).containsSubsequence("Hello, Ann.", "Ran look.");
    }

    @Test
    void aPastedDialogueNeverShowsItsPasswords() {
        assertThat(paste("bob\nyes\nsecret one\nsecret one\npassword\nsecret typo\nsecret two\nsecret two\nlook\n"))
                .containsSubsequence("Hello, Bob.", "That password is wrong.", "Ran look.")
                .doesNotContain("secret");
    }

    private static String paste(String lines) {
        try (TelnetClient visitor = TelnetClient.connect(listeners.telnetPort())) {
            visitor.sendBytes(lines.getBytes(UTF_8));
            visitor.endInput();
            return visitor.awaitClosed();
        }
    }
}
