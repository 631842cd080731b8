package rowan.tick;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;
import rowan.testing.SteppedWorld.Player;
import rowan.testing.TestDatabase;
import rowan.testing.Yard;

class BatchingTest {
    @Test
    void aTickOf500PlayersRunsAsManyStatementsAsATickOf5() {
        assertThat(statementsByRound(500)).isEqualTo(statementsByRound(5)).doesNotContainValue(0L);
    }

    @Test
    void aWalkRunsNoGuardOrReactionThatHasNothingToDo() {
        try (SteppedWorld world = new SteppedWorld(Yard.create())) {
            world.database().execute("SELECT world.exit('t/barn', 'west', 't/yard')");
            Player ann = world.join("Ann").get(0);
            List.of("east", "west", "east").forEach(ann::run);
            long before = world.statementCount();

            assertThat(ann.run("west")).contains("Yard");
            // Others' changes, a guard's precondition, the move, the map, the place, who is there, and the commit.
            assertThat(world.statementCount() - before).isEqualTo(7);
        }
    }

    @Test
    void ofTwoWhoTakeOneThingTheFirstGetsItAndTheOtherIsTold() {
        try (SteppedWorld world = new SteppedWorld(Yard.create())) {
            List<Player> players = world.join("Ann", "Bob");
            players.forEach(player -> player.type("take mug"));
            world.settle();

            assertThat(players.get(0).read()).containsExactly("You take the mug.");
            assertThat(players.get(1).read()).hasSize(2).noneMatch(line -> line.startsWith("You take"));
            assertThat(Yard.holderOf(world.database(), "t/mug")).isEqualTo("Ann");
        }
    }

    private static Map<String, Long> statementsByRound(int size) {
        try (SteppedWorld world = new SteppedWorld(Yard.create())) {
            TestDatabase database = world.database();
            Crowd crowd = new Crowd(world, size);
            crowd.round("Exits: east", "look");
            crowd.round("You say, \"hello\"", "say hello");
            crowd.round("You take", "take pebble%d");
            assertThat(pebblesHeldBy(database, "player_components")).isEqualTo(size);
            crowd.round("You are carrying", "inventory");
            crowd.round("You give", "give pebble%d to %s");
            assertThat(database.value("""
                            SELECT count(*) FROM generate_series(0, %d) n
                            JOIN position_components ON entity_id = world.id('t/pebble' || n)
                            JOIN accounts ON character_id = holder_id AND name = 'P' || (n / 5 * 5 + (n + 1) %% 5)
                            """.formatted(size - 1))).isEqualTo(String.valueOf(size));
            crowd.round("You drop", "drop pebble%3$d");
            assertThat(pebblesHeldBy(database, "room_components")).isEqualTo(size);
            crowd.round("Exits: west", "east");
            assertThat(database.value("""
                            SELECT count(*) FROM accounts JOIN position_components AS p ON p.entity_id = character_id
                            JOIN room_components AS room ON room.entity_id = holder_id WHERE title = 'Far'
                            """)).isEqualTo(String.valueOf(size));
            return crowd.statements;
        }
    }

    private static int pebblesHeldBy(TestDatabase database, String table) {
        return Integer.parseInt(database.value("""
                SELECT count(*) FROM position_components JOIN name_components USING (entity_id)
                WHERE name LIKE 'a pebble%%' AND holder_id IN (SELECT entity_id FROM %s)""".formatted(table)));
    }

    /** Players five to a room, with a pebble each. */
    private static final class Crowd {
        private final SteppedWorld world;
        private final List<Player> players;
        private final Map<String, Long> statements = new LinkedHashMap<>();

        Crowd(SteppedWorld world, int size) {
            this.world = world;
            world.database().execute("""
                    SELECT world.exit(world.room('t/near' || n, 'Near'), 'east', world.room('t/far' || n, 'Far'))
                    FROM generate_series(0, %1$d / 5) n;
                    SELECT world.attach(world.thing('t/pebble' || n, 'a pebble' || n, place => 't/near' || n / 5), 'takeable'),
                           engine.create_account('P' || n, '')
                    FROM generate_series(0, %1$d) n;
                    UPDATE position_components SET holder_id = world.id('t/near' || substr(name, 2)::integer / 5)
                    FROM accounts WHERE character_id = entity_id;
                    ANALYZE""".formatted(size - 1));
            players = world.join(IntStream.range(0, size).mapToObj(n -> "P" + n).toArray(String[]::new));
        }

        /** The line is given the player's number, the next player's name and the previous one's number. */
        void round(String reply, String line) {
            for (int n = 0; n < players.size(); n++) {
                int first = n / 5 * 5;
                players.get(n).type(line.formatted(n, "P" + (first + (n + 1) % 5), first + (n + 4) % 5));
            }
            long before = world.statementCount();
            // Gifts around a ring claim one another's recipients only once each, so they too fit one tick.
            world.step();
            statements.put(line, world.statementCount() - before);
            assertThat(players)
                    .allSatisfy(player -> assertThat(player.read()).anyMatch(seen -> seen.startsWith(reply)));
        }
    }
}
