package rowan.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import rowan.parser.VerbPattern.Blank;
import rowan.parser.VerbPattern.Element;
import rowan.parser.VerbPattern.Keyword;
import rowan.protocol.command.Reading;
import rowan.rules.Verb;

/** Finds a verb's patterns that another verb always shadows, by parsing sample sentences. */
public final class HiddenPatterns {
    private static final int MAX_SAMPLES = 32;

    /** A pattern with one of its first words, and the verb that runs instead if there is one. */
    public record Form(String pattern, Optional<String> hiddenBy) {}

    private HiddenPatterns() {}

    public static List<Form> formsOf(Verb verb, Grammar grammar) {
        Parser parser = new Parser(grammar, new Pronouns(0));
        List<Form> forms = new ArrayList<>();
        for (String source : verb.patterns()) {
            VerbPattern pattern = VerbPattern.parse(verb, source, "");
            for (String word : pattern.firstWords()) {
                List<String> winners = samples(word, pattern).stream()
                        .map(parser::parse)
                        .flatMap(parse -> parse instanceof Parse.Understood understood
                                ? winner(understood.command().readings(), verb.name()).stream()
                                : Optional.<String>empty().stream())
                        .toList();
                forms.add(new Form(
                        word + source.replaceFirst("\\S+", ""),
                        winners.contains(verb.name())
                                ? Optional.empty()
                                : winners.stream().findFirst()));
            }
        }
        return forms;
    }

    /** The wanted verb if one of its readings can be chosen, and otherwise the verb of the first reading. */
    private static Optional<String> winner(List<Reading> readings, String wanted) {
        for (int i = 0; i < readings.size(); i++) {
            Reading own = readings.get(i);
            if (own.verb().equals(wanted) && readings.stream().limit(i).noneMatch(other -> alwaysBeats(other, own))) {
                return Optional.of(wanted);
            }
        }
        return readings.stream().map(Reading::verb).findFirst();
    }

    /** The first reading whose nouns are all found is chosen, so a later one with the same nouns never is. */
    private static boolean alwaysBeats(Reading earlier, Reading later) {
        boolean hasSameNouns =
                Objects.equals(earlier.object(), later.object()) && Objects.equals(earlier.target(), later.target());
        return Objects.equals(earlier.amount(), later.amount())
                && !earlier.phrasing().isGuess()
                && (earlier.object() == null || hasSameNouns);
    }

    private static List<String> samples(String firstWord, VerbPattern pattern) {
        List<String> sentences = List.of(firstWord);
        for (Element element : pattern.elements().subList(1, pattern.elements().size())) {
            sentences = sentences.stream()
                    .flatMap(start -> fillers(element).stream().map(filler -> start + " " + filler))
                    .limit(MAX_SAMPLES)
                    .toList();
        }
        return sentences;
    }

    private static List<String> fillers(Element element) {
        if (element instanceof Keyword keyword) {
            return keyword.words();
        }
        return switch ((Blank) element) {
            case OBJECT, WORD -> List.of("xyzzy");
            case TARGET -> List.of("plugh");
            case DIRECTION -> List.of("north", "up");
            case AMOUNT -> List.of("5");
            case KEY -> List.of("xyzzy/plugh");
            case WORDS, TEXT -> List.of("xyzzy", "xyzzy plugh");
        };
    }
}
