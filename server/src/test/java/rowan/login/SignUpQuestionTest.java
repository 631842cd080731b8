package rowan.login;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.testing.TestDatabase;

class SignUpQuestionTest {
    private static TestDatabase database;
    private static Lobby lobby;

    @BeforeAll
    static void open() {
        database = TestDatabase.engine();
        database.execute("""
                SELECT world.calling('oxherd', 'Strong.', list_order => 1), world.calling('ox', 'Stronger.');
                SELECT world.calling('moth', 'Bright.', '{"mana": {"mana": 20}}')""");
        lobby = new Lobby(database.address(), true);
    }

    @AfterAll
    static void close() {
        lobby.close();
        database.close();
    }

    @ParameterizedTest
    @CsvSource({"Ann, MO, moth", "Bea, 2, moth", "Cal, '', oxherd", "Dot, ox, ox"})
    void guidedSignUpTakesANameOrANumber(String name, String answer, String calling) {
        assertThat(askedForACalling(name).answer(answer)).contains("Hello, " + name);
        assertThat(callingOf(name)).isEqualTo(calling);
    }

    @Test
    void anAnswerThatIsNotListedIsAskedAgainAndQuitMakesNoAccount() {
        Visitor eve = askedForACalling("Eve");

        assertThat(eve.answer("4")).startsWith("Type a name or a number").endsWith("Calling: ");
        assertThat(eve.answer("quit")).isEqualTo("Name: ");
        assertThat(eve.answer("connect Eve open sesame")).startsWith("Nobody has that name.");
    }

    @Test
    void theOneLineFormGoesStraightInWithTheDefault() {
        assertThat(lobby.visitor().answer("create Fay open sesame")).endsWith("Hello, Fay.\n> ");
        assertThat(callingOf("Fay")).isEqualTo("oxherd");
    }

    @Test
    void aSecondCharacterHasItsOwnChoice() {
        Visitor hal = lobby.visitor();
        hal.answer("create Hal open sesame");

        assertThat(hal.answer("do new_character Ida")).endsWith("Calling: ");
        assertThat(hal.answer("moth")).startsWith("Ida is ready");
        assertThat(callingOf("Ida")).isEqualTo("moth");
    }

    @Test
    void nothingIsAskedOrGivenWhileTheModuleIsOff() {
        database.execute("SELECT world.disable_module('skills')");
        try {
            Visitor gil = lobby.visitor();
            gil.answer("create Gil");
            gil.answer("open sesame");
            assertThat(gil.answer("open sesame")).contains("Hello, Gil");
            assertThat(callingOf("Gil")).isNull();
        } finally {
            database.execute("SELECT world.enable_module('skills')");
        }
    }

    private static Visitor askedForACalling(String name) {
        Visitor visitor = lobby.visitor();
        visitor.answer("create " + name);
        visitor.answer("open sesame");
        assertThat(visitor.answer("open sesame"))
                .endsWith("  1. oxherd: Strong.\n  2. moth: Bright.\n  3. ox: Stronger.\nCalling: ");
        return visitor;
    }

    private static String callingOf(String name) {
        return database.value("SELECT (game.calling_of(character_id)).name FROM accounts WHERE name = '" + name + "'");
    }
}
