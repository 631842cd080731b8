package rowan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

class StandardWorldTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 30, 40, 230})
    void everyExitLeadsWhereTheBotsExpect(int players) {
        StandardWorld town = StandardWorld.forPlayers(players);
        List<String> expected = new ArrayList<>();
        for (int room = 0; room < town.rooms(); room++) {
            for (StandardWorld.Direction direction : StandardWorld.Direction.values()) {
                expected.add(town.title(room) + " " + direction + " " + town.title(town.neighbour(room, direction)));
            }
        }

        try (TestDatabase database = TestDatabase.engine()) {
            database.execute(town.content());

            assertThat(database.column("""
                            SELECT concat_ws(' ', here.title, upper(direction), there.title)
                            FROM portal_components
                            JOIN room_components here ON here.entity_id = room_id
                            JOIN room_components there ON there.entity_id = destination_id
                            WHERE here.title <> 'Town Gate'""")).containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void aBotLogsInWhereItsScriptBegins() throws SQLException {
        StandardWorld town = StandardWorld.forPlayers(50);
        TestDatabase database = TestDatabase.engine();
        database.execute(town.content());
        try (SteppedWorld world = new SteppedWorld(database);
                Connection connection = database.address().connect()) {
            BotAccounts.create(
                    connection, ScriptedBot.of(BotScript.createAll(8, Scenario.STANDARD, town, 1), Client.PLAIN), "");

            List<SteppedWorld.Player> players = world.join("Botcaaa", "Bothaaa");

            assertThat(players.get(0).run("look")).contains("Lantern Row 2", "Bothaaa is here.");
            assertThat(world.join("Botaaaa").get(0).run("score"))
                    .as("a copy of the first character")
                    .isEqualTo(players.get(1).run("score").stream()
                            .map(line -> line.replace("Bothaaa", "Botaaaa"))
                            .toList())
                    .anyMatch(line -> line.contains("Health"));
        }
    }

    @Test
    void inATownOfOneRoomEveryoneSeesAMoverLeaveAndArrive() throws SQLException {
        StandardWorld town = new StandardWorld(1);
        TestDatabase database = TestDatabase.engine();
        database.execute(town.content());
        try (SteppedWorld world = new SteppedWorld(database);
                Connection connection = database.address().connect()) {
            BotAccounts.create(
                    connection, ScriptedBot.of(BotScript.createAll(2, Scenario.CROWD, town, 1), Client.PLAIN), "");
            List<SteppedWorld.Player> players = world.join("Botaaaa", "Botbaaa");

            players.get(0).run("north");

            assertThat(players.get(1).read())
                    .containsSubsequence("Botaaaa leaves north.", "Botaaaa arrives from the south.");
        }
    }
}
