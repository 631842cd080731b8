package rowan.bench;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rowan.testing.SteppedWorld;
import rowan.testing.TestDatabase;

class BotScriptTest {
    private static final StandardWorld TOWN = StandardWorld.forPlayers(2000);
    private static final long SECOND = 1_000_000_000;

    @ParameterizedTest
    @CsvSource({
        "STANDARD, look, 40",
        "STANDARD, move, 30",
        "STANDARD, say, 20",
        "STANDARD, inventory, 10",
        "CROWD, say, 50",
        "CROWD, move, 50",
        "HEAVY, take|drop|put|buy|eat|kill|flee|move, 50",
        "HEAVY, buy, 5",
        "HEAVY, kill, 5"
    })
    void eachMixIsAsDocumented(Scenario scenario, String verbs, long percent) {
        long count = commands(scenario, 1, 20_000).stream()
                .map(command -> command.replaceAll("^(north|east|south|west)$", "move"))
                .filter(command -> command.matches("(" + verbs + ")( .*)?"))
                .count();

        assertThat(count).isCloseTo(200 * percent, within(200L));
    }

    @Test
    void theSeedDecidesTheCommands() {
        assertThat(commands(Scenario.STANDARD, 1, 50))
                .isEqualTo(commands(Scenario.STANDARD, 1, 50))
                .isNotEqualTo(commands(Scenario.STANDARD, 2, 50));
    }

    @Test
    void botsStartTenToARoomAndDoNotPileUp() {
        List<BotScript> bots = BotScript.createAll(2000, Scenario.STANDARD, TOWN, 1);
        assertThat(bots).extracting(BotScript::name).doesNotHaveDuplicates();
        assertThat(crowds(bots).values()).hasSize(200).containsOnly(10L);

        for (int second = 0; second < 600; second++) {
            bots.forEach(BotScript::next);
        }
        assertThat(crowds(bots).values()).allMatch(crowd -> crowd < 30);
    }

    @ParameterizedTest
    @CsvSource({"STANDARD, 2, 15", "CROWD, 1, 8", "HEAVY, 2, 45"})
    void theGameGivesEveryReplyThatIsExpectedAndTheWorldDoesNotGrow(Scenario scenario, int rooms, int seconds)
            throws SQLException {
        StandardWorld town = new StandardWorld(rooms);
        List<BotScript> scripts = BotScript.createAll(4, scenario, town, 1);
        List<ScriptedBot> bots = ScriptedBot.of(scripts, Client.PLAIN);
        Tally tally = new Tally(new CommandSchedule(4, SECOND, 0, 0, seconds * SECOND));
        TestDatabase database = TestDatabase.engine();
        database.execute(town.content() + HeavyMixWorld.content(town));
        try (SteppedWorld world = new SteppedWorld(database);
                Connection connection = database.address().connect()) {
            BotAccounts.create(connection, bots, "");
            List<SteppedWorld.Player> players =
                    world.join(scripts.stream().map(BotScript::name).toArray(String[]::new));
            bots.forEach(bot -> receive(bot, "Exits: north"));
            bots.forEach(bot -> bot.begin(tally));
            if (scenario == Scenario.HEAVY) {
                HeavyMixWorld.equip(connection, scripts);
            }
            long before = FillerWorld.count(connection);

            for (int second = 0; second < seconds; second++) {
                for (int i = 0; i < bots.size(); i++) {
                    players.get(i)
                            .type(Objects.requireNonNull(bots.get(i).play(0)).command());
                }
                world.stepAfter(Duration.ofSeconds(1));
                world.settle();
                for (int i = 0; i < bots.size(); i++) {
                    Bot bot = bots.get(i);
                    players.get(i).read().forEach(line -> receive(bot, line));
                }
            }

            assertThat(tally.replies().firstFault()).isEmpty();
            assertThat(tally.replies().right()).isEqualTo(4L * seconds);
            assertThat(FillerWorld.count(connection) - before)
                    .as("uneaten buns")
                    .isBetween(0L, 4L);
        }
    }

    private static void receive(Bot bot, String line) {
        line.lines().filter(each -> !each.isEmpty()).map(Bytes::of).forEach(each -> bot.onLine(each, each.length, 0));
    }

    private static Map<Integer, Long> crowds(List<BotScript> bots) {
        return bots.stream().collect(groupingBy(BotScript::room, counting()));
    }

    private static List<String> commands(Scenario scenario, long seed, int count) {
        return Stream.generate(BotScript.createAll(1, scenario, TOWN, seed).get(0)::next)
                .limit(count)
                .map(Step::command)
                .toList();
    }
}
