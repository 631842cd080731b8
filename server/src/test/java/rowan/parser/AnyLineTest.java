package rowan.parser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import rowan.game.Features;
import rowan.rulebook.Rulebook;
import rowan.testing.SteppedWorld;
import rowan.testing.Yard;

/** Seeded nonsense from the game's own words. The timeouts catch a search that explodes, and measure nothing. */
class AnyLineTest {
    private static final Rulebook RULES = new Rulebook(Features.load());
    private static final List<String> VERBS = RULES.features().stream()
            .flatMap(feature -> feature.verbs().stream())
            .flatMap(verb -> verb.patterns().stream())
            .flatMap(pattern -> Stream.of(pattern.split(" ", -1)[0].split("\\|")))
            .filter(word -> !List.of("quit", "logout", "password").contains(word))
            .distinct()
            .toList();
    private static final List<String> WORDS = List.of("""
            mug rope mugs Bob me it them him all but except and then the a in on to from with of up off three second
            , . ! ? ' " “ ’ : ; * $1 $* % _ \\ {0} %s <h1> 0 -1 2 2. 2.mug all. all.mug 3*mug 0.mug 99999999999999999999
            99999999999999999999.mug 3n2e 999n 0e g again oops café İ 天使 😀 \u0301 \uFFFD""".split("\\s+"));

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void noLineMakesTheParserThrowOrHang() {
        Parser parser = new Parser(RULES.grammar(), new Pronouns(1));
        Random random = new Random(1);
        for (int trial = 0; trial < 10_000; trial++) {
            String line = line(random, trial % 100 == 0 ? 1000 : trial % 10 == 0 ? 60 : 8);
            assertThatNoException().as(line).isThrownBy(() -> parser.parse(line));
        }
        for (String verb : VERBS) {
            for (String filler : List.of(" mug", " in", " to with from", " mug in", " all but")) {
                String line = verb + filler.repeat((Parser.MAX_WORDS - 1) / (filler.split(" ", -1).length - 1));
                assertThatNoException().as(line).isThrownBy(() -> parser.parse(line));
            }
        }
    }

    @Test
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void noLineFailsInTheTickOrSilencesItsPlayer() {
        try (SteppedWorld world = new SteppedWorld(Yard.create())) {
            SteppedWorld.Player ann = world.join("Ann", "Bob").get(0);
            Random random = new Random(2);
            for (int trial = 0; trial < 600; trial++) {
                String line = line(random, 5);
                assertThat(ann.run(line)).as(line).noneMatch(reply -> reply.contains("Something went wrong"));
            }
            assertThat(ann.run("say still here")).contains("You say, \"still here\"");
        }
    }

    private static String line(Random random, int mostWords) {
        return pick(random.nextInt(8) == 0 ? WORDS : VERBS, random)
                + Stream.generate(() -> (random.nextInt(8) == 0 ? "" : " ")
                                + pick(random.nextInt(8) == 0 ? VERBS : WORDS, random))
                        .limit(random.nextInt(mostWords))
                        .collect(Collectors.joining());
    }

    private static String pick(List<String> words, Random random) {
        return words.get(random.nextInt(words.size()));
    }
}
