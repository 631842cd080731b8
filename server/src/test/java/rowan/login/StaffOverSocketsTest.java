package rowan.login;

import static org.assertj.core.api.Assertions.assertThat;
import static rowan.testing.RunningServer.PASSWORD;

import java.io.IOException;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.testing.RunningServer;
import rowan.testing.Slow;
import rowan.testing.TelnetClient;
import rowan.testing.TestDatabase;
import rowan.testing.WebSocketClient;

/** What needs the login, the tick and real connections together. */
@Slow
class StaffOverSocketsTest {
    private final TestDatabase database = TestDatabase.engine();
    private RunningServer server;
    private TelnetClient ann;

    @BeforeEach
    void start() throws SQLException, IOException {
        database.execute("""
                SELECT world.start(world.room('t/hall', 'Hall')), world.exit('t/hall', 'east', world.room('t/yard', 'Yard'));
                SELECT world.attach(world.thing('t/fig', 'a fig', place => 't/hall'), 'takeable')""");
        server = new RunningServer(database.address(), 0);
        ann = server.signUp("Ann");
        database.execute("UPDATE accounts SET role = 'admin'");
    }

    @AfterEach
    void stop() {
        server.close();
        database.close();
    }

    @Test
    void aTokenOutlivesTheServerButNotQuit() throws SQLException, IOException {
        String token = signUpInBrowser();
        server.close();
        server = new RunningServer(database.address(), 0);

        try (WebSocketClient bob = resume(token)) {
            bob.await("Hall");
            bob.await(token);
            bob.send("{\"type\":\"line\",\"text\":\"quit\"}");
            bob.awaitClosed();
        }
        assertRefused(token);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kick bob", "ban bob 1h", "newpassword bob", "expunge bob forever"})
    void staffActionsRevokeTokens(String line) {
        String token = signUpInBrowser();
        ann.send(line);
        ann.await("Bob leaves the game.");

        assertRefused(token);
    }

    @Test
    void aBanOnANameDisconnectsAndHoldsUntilItExpires() {
        TelnetClient bob = server.signUp("Bob");
        ann.send("ban bob 2h Rudeness");

        assertThat(bob.awaitClosed()).contains("banned from this game for 2 hours", "Rudeness");
        typing("connect bob " + PASSWORD).await("Reason: Rudeness");
        database.execute("UPDATE bans SET starts_at = starts_at - interval '2 hours'");
        typing("connect bob " + PASSWORD).await("Exits:");
    }

    @Test
    void aBanOnARangeStopsLoginsAndSignUpsButNeverItsAuthor() {
        TelnetClient bob = server.signUp("Bob");
        ann.send("ban 127.0.0.0/8 1d");
        ann.await("would keep you out too");
        database.execute("UPDATE accounts SET last_address = '192.0.2.1' WHERE name = 'Ann'");
        ann.send("ban 127.0.0.0/8 1d");

        assertThat(bob.awaitClosed()).contains("banned");
        typing("connect bob " + PASSWORD).await("You are banned");
        typing("create Cy " + PASSWORD).await("You are banned");
        ann.send("unban 127.0.0.0/8");
        ann.await("no longer banned");
        server.signUp("Cy");
    }

    @Test
    void aMuteHoldsFromTheVeryNextLine() {
        TelnetClient bob = server.signUp("Bob");
        ann.send("mute bob 5m");
        bob.await("muted you");
        bob.send("say Quick!\r\nlook");

        assertThat(bob.await("Exits:")).contains("You are muted").doesNotContain("You say");
    }

    @Test
    void aResetPasswordWorksOnceAndIsKeptNowhere() {
        TelnetClient bob = server.signUp("Bob");
        String once = resetPassword();
        assertThat(bob.awaitClosed()).contains("reset your password");
        typing("connect bob " + PASSWORD).await("is wrong");

        TelnetClient back = typing("connect bob " + once);
        back.await("New password:");
        back.send("my own words\r\nmy own words");
        back.await("Exits:");

        typing("connect bob " + once).await("is wrong");
        typing("connect bob my own words").await("Exits:");
        assertThat(database.column("SELECT concat_ws(' ', staff, verb, arguments) FROM staff_audit"))
                .containsExactly("Ann new_password bob");
    }

    @Test
    void aOneTimePasswordExpires() {
        server.signUp("Bob");
        String once = resetPassword();
        database.execute("UPDATE accounts SET password_expires_at = now() WHERE name = 'Bob'");

        typing("connect bob " + once).await("has expired");
    }

    @Test
    void aPlayerDeletesTheirOwnCharacterWithTheirPasswordAndLeavesTheirThings() {
        TelnetClient bob = server.signUp("Bob");
        bob.send("take fig\r\ndelete character\r\nnot my password");
        bob.await("has not been deleted");
        bob.send("delete character\r\n" + PASSWORD);

        assertThat(bob.awaitClosed()).contains("has been deleted");
        ann.await("Bob is gone for good");
        ann.send("take fig");
        ann.await("You take the fig.");
        server.signUp("Bob");
    }

    @Test
    void aMutedPlayerCannotShedTheMuteByDeletingTheirCharacter() {
        TelnetClient bob = server.signUp("Bob");
        database.execute("INSERT INTO mutes (account_id) SELECT id FROM accounts WHERE name = 'Bob'");

        bob.send("delete character\r\n" + PASSWORD);

        bob.await("You cannot delete your character while you are muted.");
        bob.await("has not been deleted");
        assertThat(database.column(
                        "SELECT name FROM accounts JOIN mutes ON account_id = id WHERE NOT is_being_deleted"))
                .containsExactly("Bob");
    }

    @Test
    void contentRewordsTheFirstScreenButCannotHideHowToConnect() throws SQLException, IOException {
        database.execute("""
                SELECT world.wording('game_name', 'Fenwick'), world.wording('greeting_art', '~~^~~'),
                       world.wording('login_instructions', 'Who goes there?'), world.wording('login_ask_name', 'Well?')""");
        server.close();
        server = new RunningServer(database.address(), 0);

        assertThat(server.connect().await("Well? "))
                .containsSubsequence("~~^~~", "Welcome to Fenwick.", "Who goes there?", "connect <name> <password>");
    }

    private String resetPassword() {
        ann.send("newpassword bob");
        ann.await("password for Bob is ");
        return ann.await("\n").strip();
    }

    private TelnetClient typing(String line) {
        TelnetClient client = server.connect();
        client.send(line);
        return client;
    }

    private String signUpInBrowser() {
        try (WebSocketClient bob = WebSocketClient.connect(server.httpPort(), "rowan.v1")) {
            bob.await("Rowan.Game");
            bob.send("{\"type\":\"line\",\"text\":\"create Bob " + PASSWORD + "\"}");
            bob.await("\"token\":\"");
            return bob.await("\"").replace("\"", "");
        }
    }

    private WebSocketClient resume(String token) {
        WebSocketClient client = WebSocketClient.connect(server.httpPort(), "rowan.v1");
        client.send("{\"type\":\"data\",\"name\":\"Rowan.Resume\",\"data\":{\"token\":\"" + token + "\"}}");
        return client;
    }

    private void assertRefused(String token) {
        try (WebSocketClient client = resume(token)) {
            client.await("saved login has ended");
        }
    }
}
