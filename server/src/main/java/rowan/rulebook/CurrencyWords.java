package rowan.rulebook;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rowan.narration.Currency;
import rowan.parser.Words;
import rowan.rules.RuleSet;
import rowan.rules.SessionRules;
import rowan.rules.Verb;

/** Puts the currency's names into verbs, help pages and prompt values. {@code Wording} does the same for messages. */
final class CurrencyWords {
    private static final String USUAL = Currency.COINS.many();

    private final Currency currency;
    private final String plural;
    private final boolean isCommand;

    private CurrencyWords(List<RuleSet> sets, Currency currency) {
        this.currency = currency;
        this.plural = Words.fold(currency.many());
        this.isCommand = !plural.equals(USUAL)
                && sets.stream()
                        .flatMap(set -> set.verbs().stream())
                        .flatMap(verb -> verb.patterns().stream())
                        .anyMatch(pattern -> List.of(pattern.split("\\|")).contains(USUAL));
    }

    static List<RuleSet> apply(List<RuleSet> sets, Currency currency) {
        CurrencyWords words = new CurrencyWords(sets, currency);
        return sets.stream()
                .map(set -> set.title().equals(ContentHelp.TITLE) ? set : words.in(set))
                .toList();
    }

    /** The prompt value {@code coins} also goes by the currency's name, unless another value has that. */
    static SessionRules apply(SessionRules session, Currency currency) {
        Map<String, SessionRules.PromptValue> values = new HashMap<>(session.promptValues());
        if (values.containsKey(USUAL)) {
            values.putIfAbsent(Words.fold(currency.many()).replace(' ', '_'), values.get(USUAL));
        }
        return session.withPromptValues(values);
    }

    private RuleSet in(RuleSet set) {
        Map<String, String> topics = new LinkedHashMap<>();
        set.topics().forEach((names, text) -> topics.put(names.equals(USUAL) ? plural : names, currency.fillIn(text)));
        return set.withVerbs(set.verbs().stream().map(this::in).toList()).withTopics(topics);
    }

    /** A verb that is nothing but the currency's name gives way to the one that counts money. */
    private Verb in(Verb verb) {
        if (isCommand && verb.patterns().equals(List.of(plural))) {
            return verb.untypable();
        }
        List<String> patterns = verb.patterns().stream()
                .flatMap(pattern -> currency.patternsFor(pattern).stream())
                .toList();
        return verb.withWords(patterns, currency.fillIn(verb.help()));
    }
}
