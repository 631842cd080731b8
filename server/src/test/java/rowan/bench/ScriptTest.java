package rowan.bench;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScriptTest {
    private static final Town TOWN = Town.forPlayers(2000);

    @Test
    void theMixIsFourLooksThreeMovesTwoSaysAndAnInventory() {
        Map<String, Long> counts = steps(1, 20_000).stream()
                .map(step -> step.command()
                        .replaceAll("^(north|east|south|west)$", "move")
                        .split(" ")[0])
                .collect(groupingBy(verb -> verb, counting()));

        assertThat(counts.get("look")).isCloseTo(8000, within(200L));
        assertThat(counts.get("move")).isCloseTo(6000, within(200L));
        assertThat(counts.get("say")).isCloseTo(4000, within(200L));
        assertThat(counts.get("inventory")).isCloseTo(2000, within(200L));
    }

    @Test
    void theSeedDecidesTheCommands() {
        assertThat(steps(1, 50)).isEqualTo(steps(1, 50)).isNotEqualTo(steps(2, 50));
    }

    @Test
    void botsStartTenToARoomAndDoNotPileUp() {
        SplittableRandom random = new SplittableRandom(1);
        List<Script> bots = IntStream.range(0, 2000)
                .mapToObj(bot -> new Script(bot, TOWN, random.split()))
                .toList();
        assertThat(bots).extracting(Script::name).doesNotHaveDuplicates();
        assertThat(crowds(bots).values()).hasSize(200).containsOnly(10L);

        for (int second = 0; second < 600; second++) {
            bots.forEach(Script::next);
        }
        assertThat(crowds(bots).values()).allMatch(crowd -> crowd < 25);
    }

    @Test
    void commandsAreSpreadEvenlyOverEachSecond() {
        Plan plan = new Plan(4, 1, 2, 1);

        assertThat(Stream.of(0, 1, 4, 11).map(plan::offsetNanos))
                .containsExactly(0L, 250_000_000L, 1_000_000_000L, 2_750_000_000L);
        assertThat(plan.isMeasured(3)).isFalse();
        assertThat(plan.isMeasured(4)).isTrue();
    }

    private static Map<Integer, Long> crowds(List<Script> bots) {
        return bots.stream().collect(groupingBy(Script::room, counting()));
    }

    private static List<Script.Step> steps(long seed, int count) {
        return Stream.generate(new Script(0, TOWN, new SplittableRandom(seed))::next)
                .limit(count)
                .toList();
    }
}
