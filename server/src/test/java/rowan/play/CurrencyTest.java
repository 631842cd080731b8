package rowan.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import rowan.content.BuiltInModules;
import rowan.narration.Currency;
import rowan.narration.Wording;
import rowan.rulebook.Rulebook;
import rowan.rules.Manifest;
import rowan.rules.RuleSet;

class CurrencyTest {
    /** A column may be called coins, as its name is never shown. */
    private static final Pattern COLUMN = Pattern.compile("\\{[\\w ]+[:}]");

    @Test
    void noBuiltInMessagePatternOrHelpSaysCoinInAGameOfCredits() {
        List<RuleSet> sets = new ArrayList<>(BuiltInModules.load().manifests().values().stream()
                .map(Manifest::rules)
                .toList());
        sets.add(new RuleSet(
                Wording.REWORDING,
                List.of(),
                List.of(),
                Map.of("currency.one", word("credit"), "currency.many", word("credits")),
                Map.of(),
                Map.of()));
        Rulebook rules = new Rulebook(sets);
        Currency currency = rules.wording().currency();

        List<String> texts = new ArrayList<>();
        for (RuleSet set : rules.sets()) {
            texts.add(set.title());
            set.messages().forEach((key, message) -> {
                if (!key.startsWith("currency.")) {
                    texts.add(currency.fillIn(String.join(" ", message.actor(), message.target(), message.others())));
                }
            });
            set.refusals().values().forEach(text -> texts.add(currency.fillIn(text)));
            set.verbs().forEach(verb -> texts.add(verb.patterns() + currency.fillIn(verb.otherwise())));
        }
        HelpPages.of(rules)
                .everyPage()
                .forEach(page -> texts.add(page.name() + " " + page.text().plain()));

        assertThat(texts).anyMatch(text -> text.contains("give 5 credits to Bob"));
        assertThat(texts.stream()
                        .filter(text -> COLUMN.matcher(text).replaceAll("").matches("(?is).*\\bcoins?\\b.*")))
                .as("write {coins amount}, <coin> or <coins>, and in a pattern coins|coin")
                .isEmpty();
    }

    @Test
    void theArticleSuitsTheName() {
        assertThat(new Currency("obol", "obols").fillIn("<a coin>, <Coins>")).isEqualTo("an obol, Obols");
        assertThat(new Currency("euro", "euros").fillIn("<a coin>")).isEqualTo("a euro");
    }

    private static RuleSet.Message word(String name) {
        return new RuleSet.Message(name, "", "", null);
    }
}
