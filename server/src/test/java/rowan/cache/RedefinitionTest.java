package rowan.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import rowan.rulebook.LiveRules;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

class RedefinitionTest {
    private static final String OTHER_EXITS = """
            CREATE TABLE ways AS SELECT 'up' AS way;
            CREATE OR REPLACE FUNCTION game.exits(room bigint, viewer bigint) RETURNS TABLE (direction text)
            LANGUAGE sql STABLE AS $$ SELECT way FROM ways $$""";

    private final TestDatabase database = Yard.create();
    private final LiveRules rules = new LiveRules(database.address());

    @Test
    void whatIsRedefinedByHandIsNoticedAndSoAreTheTablesThatItNowReads() throws SQLException {
        try (SteppedWorld world = new SteppedWorld(database);
                Connection connection = database.address().connect()) {
            Player ann = world.join("Ann").get(0);
            rules.followDefinitions(connection);
            assertThat(ann.run("look")).contains("Yard");

            database.execute("ALTER TABLE room_components ALTER title TYPE text USING upper(title)");
            rules.followDefinitions(connection);
            assertThat(ann.run("look")).contains("YARD");

            database.execute(OTHER_EXITS);
            rules.followDefinitions(connection);
            world.reloadRules();
            assertThat(ann.run("look")).contains("Exits: up");

            database.execute("UPDATE ways SET way = 'down'");
            assertThat(ann.run("look")).contains("Exits: down");
        }
    }

    @Test
    void soIsWhatWasRedefinedWhileTheServerWasDown() throws SQLException {
        database.execute(OTHER_EXITS);
        try (SteppedWorld world = new SteppedWorld(database);
                Connection connection = database.address().connect()) {
            rules.followDefinitions(connection);
            world.reloadRules();
            Player ann = world.join("Ann").get(0);
            assertThat(ann.run("look")).contains("Exits: up");

            database.execute("UPDATE ways SET way = 'down'");
            assertThat(ann.run("look")).contains("Exits: down");
        }
    }
}
