package rowan.bench;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

class RoamingTest {
    private static final long SECOND = 1_000_000_000;
    private static final String MARKER_REPLY = "There is nothing to correct.";
    private static final String DEN = """
            SELECT world.start(world.room('den/a', 'Yard')), world.room('den/b', 'Cellar'),
                   world.room('den/c', 'Vault'), world.room('den/d', 'Kennel');
            SELECT world.attach('den/b', 'dark'), world.exit('den/a', 'down', 'den/b'),
                   world.exit('den/a', 'west', 'den/d');
            SELECT world.thing('den/key', 'a key');
            SELECT world.door('den/door', 'a door', 'den/a', 'east', 'den/c', locked_by => 'den/key');
            SELECT world.attach_all(world.thing('den/wolf', 'a wolf', place => 'den/d'),
                                    '{"health": {}, "type": {"type": "beast"}}');
            SELECT world.prefab('bun', '{"name": {"name": "a bun"}, "takeable": {}, "eatable": {}}');
            SELECT world.ware(world.shop(world.thing('den/baker', 'a baker', place => 'den/a')), 'bun', 1);
            SELECT world.thing('den/lever', 'a lever', place => 'den/c');
            SELECT world.trigger('den/pulled', 'pull', 'den/lever', world.then_tell('Click.'));
            """;

    private final Tally tally = new Tally(new CommandSchedule(100, SECOND, 0, 0, SECOND));
    private final List<String> lines = new ArrayList<>();

    @Test
    void botsSurviveDarknessLockedDoorsAndDeath() throws SQLException {
        TestDatabase database = TestDatabase.engine();
        database.execute(DEN);

        Report.Roaming report = roam(database, 8, 50, second -> {
            if (second == 30) {
                database.execute("UPDATE health_components SET health = 0 "
                        + "FROM accounts WHERE entity_id = character_id AND name = 'Botbaaa'");
            }
        });

        assertThat(lines).contains("Darkness", "The door is shut.", "Click.", "You eat the bun.", "You break away!");
        assertThat(lines).anyMatch(line -> line.startsWith("You wake, "));
        assertThat(lines).filteredOn("The door is shut."::equals).hasSizeBetween(3, 5);
        assertThat(tally.replies().firstFault()).isEmpty();
        assertThat(tally.replies().right()).isEqualTo(8 * 50);
        assertThat(report.writesSucceeded()).isBetween(report.writes() * 3 / 4, report.writes() - 1);
    }

    @Test
    void inTheBundledWorldMostCommandsWriteAndMostWritesSucceed() throws SQLException {
        Report.Roaming report = roam(TestDatabase.starter(), 30, 8, second -> {});

        assertThat(tally.replies().firstFault()).isEmpty();
        assertThat(report.writesSucceeded()).isGreaterThan(report.commands() * 2 / 5);
        assertThat(report.writes()).isGreaterThan(report.commands() / 2);
        assertThat(report.roomsWithBots()).isGreaterThan(25);
    }

    @Test
    void botsStartEvenlySpreadOverTheBundledWorld() throws SQLException {
        try (TestDatabase database = TestDatabase.starter();
                Connection connection = database.address().connect()) {
            RoamingWorld world = new RoamingWorld(connection);

            List<RoamingBot> bots = world.createBots(6 * world.size(), Client.PLAIN, 1);

            assertThat(bots.stream()
                            .collect(groupingBy(Bot::roomKey, counting()))
                            .values())
                    .hasSizeGreaterThan(200)
                    .containsOnly(6L);
            assertThat(database.column("SELECT title FROM room_components"))
                    .as("a bot takes no such line for a title")
                    .noneMatch(title -> title.matches("You .*|.*[.\"]"));
        }
    }

    @Test
    void silenceFaultsAndRefusedWritesFailARun() throws SQLException {
        try (TestDatabase database = TestDatabase.engine();
                Connection connection = database.address().connect()) {
            database.execute(DEN);
            RoamingWorld world = new RoamingWorld(connection);

            assertThat(firstFault(world, "", 1)).endsWith("and got: nothing");
            assertThat(firstFault(world, "Something went wrong.", 1)).endsWith("and got: Something went wrong.");
            assertThat(firstFault(world, "No.", 50)).endsWith("and got: something else");
            world.report(tally);
            assertThat(tally.replies().firstFault()).matches("Only 0 of \\d+ writes succeeded.");
        }
    }

    private static String firstFault(RoamingWorld world, String reply, int times) {
        Tally counts = new Tally(new CommandSchedule(1, SECOND, 0, 0, SECOND));
        Bot bot = world.createBots(1, Client.PLAIN, 1).get(0);
        receive(bot, "Exits: none");
        bot.begin(counts);
        for (int i = 0; i < times; i++) {
            bot.play(0);
            receive(bot, reply);
            receive(bot, MARKER_REPLY);
        }
        return counts.replies().firstFault();
    }

    private Report.Roaming roam(TestDatabase database, int count, int seconds, IntConsumer eachSecond)
            throws SQLException {
        database.execute(RoamingWorld.CONTENT);
        try (SteppedWorld game = new SteppedWorld(database);
                Connection connection = database.address().connect()) {
            RoamingWorld world = new RoamingWorld(connection);
            List<RoamingBot> bots = world.createBots(count, Client.GMCP, 1);
            BotAccounts.create(connection, bots, "");
            RoamingWorld.equip(connection, bots);
            List<SteppedWorld.Player> players = bots.stream()
                    .map(bot -> game.connect(
                            bot.name(), session -> session.clientChanged(new rowan.protocol.Client(0, 0, false, true))))
                    .toList();
            passSecond(game, players, bots);
            world.survey(connection);
            bots.forEach(bot -> bot.begin(tally));
            for (int second = 0; second < seconds; second++) {
                eachSecond.accept(second);
                for (int i = 0; i < count; i++) {
                    tally.due(0, 0);
                    String command = Objects.requireNonNull(bots.get(i).play(0)).command();
                    byte[] marker = bots.get(i).marker();
                    players.get(i).type(command);
                    players.get(i).type(Bytes.text(marker, marker.length));
                }
                passSecond(game, players, bots);
            }
            bots.forEach(bot -> bot.giveUp(0));
            return world.report(tally);
        }
    }

    private void passSecond(SteppedWorld game, List<SteppedWorld.Player> players, List<RoamingBot> bots) {
        game.stepAfter(Duration.ofSeconds(1));
        game.settle();
        for (int i = 0; i < bots.size(); i++) {
            for (String line : players.get(i).read()) {
                lines.add(line);
                receive(bots.get(i), line);
            }
        }
    }

    private static void receive(Bot bot, String line) {
        boolean isData = line.startsWith("[");
        byte[] bytes = Bytes.of(isData ? line.substring(1) : line);
        int length = Math.min(Head.BYTES, bytes.length);
        if (isData) {
            bot.onData(bytes, length, 0);
        } else if (length > 0) {
            bot.onLine(bytes, length, 0);
        }
    }
}
