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
    void aBotIsPlacedWhereItsScriptBegins() throws SQLException {
        StandardWorld town = StandardWorld.forPlayers(50);
        try (TestDatabase database = TestDatabase.engine();
                Connection connection = database.address().connect()) {
            database.execute(town.content());
            database.execute(
                    "SELECT engine.create_account(name, '') FROM unnest('{Botcaaa,Bothaaa,Ann}'::text[]) name");

            List<BotScript> scripts = BotScript.createAll(8, Scenario.STANDARD, town, 1);
            town.place(connection, List.of(scripts.get(2), scripts.get(7)));

            assertThat(database.column("""
                            SELECT name || ' ' || title FROM accounts
                            JOIN position_components ON position_components.entity_id = character_id
                            JOIN room_components ON room_components.entity_id = holder_id"""))
                    .containsExactlyInAnyOrder("Botcaaa Lantern Row 2", "Bothaaa Lantern Row 2");
        }
    }

    @Test
    void inATownOfOneRoomEveryoneSeesAMoverLeaveAndArrive() throws SQLException {
        StandardWorld town = new StandardWorld(1);
        TestDatabase database = TestDatabase.engine();
        database.execute(town.content());
        try (SteppedWorld world = new SteppedWorld(database);
                Connection connection = database.address().connect()) {
            List<SteppedWorld.Player> players = world.join("Botaaaa", "Botbaaa");
            town.place(connection, BotScript.createAll(2, Scenario.CROWD, town, 1));

            players.get(0).run("north");

            assertThat(players.get(1).read())
                    .containsSubsequence("Botaaaa leaves north.", "Botaaaa arrives from the south.");
        }
    }
}
