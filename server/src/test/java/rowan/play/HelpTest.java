package rowan.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rowan.content.BuiltInModules;
import rowan.parser.Words;
import rowan.rulebook.ContentHelp;
import rowan.rulebook.Rulebook;
import rowan.rules.RuleSet;

class HelpTest {
    private static final Rulebook RULES = new Rulebook(BuiltInModules.load().rules());

    @Test
    void everyWordThatStartsACommandHasAPage() {
        List<String> words = RULES.sets().stream()
                .flatMap(feature -> feature.verbs().stream())
                .flatMap(verb -> verb.patterns().stream())
                .filter(pattern -> !pattern.startsWith("{"))
                .flatMap(pattern -> Stream.of(pattern.split(" ", 2)[0].split("\\|")))
                .toList();

        HelpPages library = HelpPages.of(RULES);

        assertThat(words).contains("take", "quit");
        assertThat(words.stream()
                        .map(Words::fold)
                        .filter(word -> library.pagesExplaining(RULES.grammar().verbs(word))
                                .isEmpty()))
                .as("words with no page")
                .isEmpty();
    }

    @Test
    void everyPageIsFoundByItsName() {
        HelpPages library = HelpPages.of(RULES);
        assertThat(library.everyPage())
                .hasSizeGreaterThan(50)
                // The credits stand in for their verb's page.
                .filteredOn(page -> !page.name().equals("credits"))
                .allSatisfy(
                        page -> assertThat(new Help(RULES, true).on(page.name()).plain())
                                .contains(page.text().plain()));
    }

    @Test
    void hundredsOfTopicsStayOffTheContentsPageAndInALimitedSearch() {
        Map<String, String> topics = IntStream.range(0, 500)
                .boxed()
                .collect(Collectors.toMap(number -> "lore " + number, number -> "Tales of wyverns."));
        List<RuleSet> features = new ArrayList<>(RULES.sets());
        features.add(new RuleSet(ContentHelp.TITLE, List.of(), List.of(), Map.of(), Map.of(), topics));
        Help help = new Help(new Rulebook(features), false);

        assertThat(help.on("").plain()).doesNotContain("lore 1").endsWith("help topics lists 500 more.");
        assertThat(help.on("topics").plain()).contains("lore 499", "sentences");
        assertThat(help.on("wyvern").plain()).contains("There are 470 more.");
    }

    @Test
    void theContentsListVerbsUnderTheirFeature() {
        assertThat(new Help(RULES, false).on("").plain().lines())
                .anyMatch(line -> line.matches(" {2}Opening +open, close, unlock, lock"))
                .anyMatch(line -> line.contains("topics:") && line.contains("sentences"));
    }
}
