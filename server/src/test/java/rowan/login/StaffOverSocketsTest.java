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
    void aSwitchHeedsTheRulesForQuittingAndOnlyOneCharacterIsInTheWorld() throws SQLException, IOException {
        database.execute("""
                SELECT world.refusal('held', 'The fig holds you.');
                SELECT world.wording('login.character_made', 'Made {name}.');
                SELECT world.system('hold', 'guard', reads => '{quit}', sql => $$
                    SELECT 'held' AS kind, actor FROM batch WHERE EXISTS (SELECT FROM game.things_in(actor)) $$)""");
        server.close();
        server = new RunningServer(database.address(), 0);
        TelnetClient bob = server.signUp("Bob");
        bob.send("character new cy\r\ntake fig\r\ncharacter switch cy\r\ncharacter list");
        assertThat(bob.await("You are playing Bob.")).contains("Made Cy.", "The fig holds you.");
        typing("connect cy " + PASSWORD).await("Bob is still in the game");

        bob.send("drop fig\r\ncharacter switch cy\r\ncharacter switch bob\r\ncharacter play cy\r\ncharacter list");
        bob.await("You are playing Cy.");
        assertThat(database.column("SELECT name FROM accounts JOIN online_components ON entity_id = character_id"
                        + " WHERE name <> 'Ann' AND leaves_at_ms IS NULL"))
                .containsExactly("Cy");
        bob.send("quit");
        bob.awaitClosed();
    }

    @Test
    void deletingOneCharacterKeepsTheOthers() {
        TelnetClient bob = server.signUp("Bob");
        bob.send("character new Cy\r\ncharacter new Di\r\ndelete character Ann\r\n" + PASSWORD);
        bob.await("You have no character of that name.");
        bob.send("delete character Di\r\n" + PASSWORD + "\r\ntake fig\r\ndelete character\r\n" + PASSWORD);
        assertThat(bob.awaitClosed()).contains("Di has been deleted.", "Your character has been deleted.");
        ann.await("Bob is gone for good");

        TelnetClient cy = typing("connect Cy " + PASSWORD + "\r\ncharacter list");
        cy.await("You have 1 character,");
    }

    @Test
    void aResetPasswordCoversTheAccountAndEndsItsRecoveryCode() {
        TelnetClient bob = typing("create Bob " + PASSWORD + "\r\ncharacter new Cy\r\ncharacter switch Cy");
        String code = AccountsTest.codeIn(bob.await("Goodbye."));
        bob.await("Exits:");
        String once = resetPassword();

        assertThat(bob.awaitClosed()).contains("reset your password");
        typing("recover Cy " + code).await("is wrong");
        typing("connect Cy " + PASSWORD).await("is wrong");
        typing("connect Cy " + once).await("New password:");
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
