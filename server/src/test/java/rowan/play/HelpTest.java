package rowan.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rowan.game.Features;
import rowan.rulebook.Rulebook;

class HelpTest {
    private static final Rulebook RULES = new Rulebook(Features.load());

    @Test
    void everyWordThatStartsACommandHasAPage() {
        List<String> words = RULES.features().stream()
                .flatMap(feature -> feature.verbs().stream())
                .flatMap(verb -> verb.patterns().stream())
                .filter(pattern -> !pattern.startsWith("{"))
                .flatMap(pattern -> Stream.of(pattern.split(" ", 2)[0].split("\\|")))
                .toList();

        assertThat(words)
                .contains("take", "quit")
                .allSatisfy(word -> assertThat(new Help(RULES).on(word).plain())
                        .as(word)
                        .hasSizeGreaterThan(20)
                        .doesNotStartWith("There is no help"));
    }

    @Test
    void theContentsListVerbsUnderTheirFeature() {
        assertThat(new Help(RULES).on("").plain().lines())
                .contains("  Opening       open, close, unlock, lock")
                .anyMatch(line -> line.contains("topics:") && line.contains("sentences"));
    }
}
