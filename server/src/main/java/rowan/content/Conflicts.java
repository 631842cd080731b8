package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rowan.Problem;
import rowan.parser.Grammar;
import rowan.parser.HiddenPatterns;
import rowan.parser.HiddenPatterns.Form;
import rowan.rulebook.Rulebook;
import rowan.rules.Verb;

/**
 * Where a world's content gets in the way of the built-in rules, or of itself.
 *
 * @param breaking those that no file may add. A world that has one already still starts
 * @param partial verbs that can be typed in only some of their ways
 */
record Conflicts(List<Finding> breaking, List<Finding> partial) {
    /** In the order of the rulebook's grammar. */
    private static final String VERBS = """
            SELECT name, patterns, spelled_out FROM game.content_verbs
            WHERE NOT EXISTS (SELECT FROM unnest(patterns) AS pattern WHERE engine.pattern_fault(pattern) IS NOT NULL)
            ORDER BY has_system, list_order, name""";

    static Conflicts find(Connection connection, Rulebook builtIn) throws SQLException {
        Conflicts found = new Conflicts(new ArrayList<>(AddedColumns.find(connection)), new ArrayList<>());
        List<Verb> own = Sql.list(connection, VERBS, row -> {
            List<String> patterns = List.of((String[]) row.getArray(2).getArray());
            return new Verb(row.getString(1), patterns, null, null, row.getBoolean(3), false, "", "");
        });
        own.removeIf(verb -> builtIn.knows(verb.name()));
        Stream<Verb> others = builtIn.features().stream().flatMap(feature -> feature.verbs().stream());
        Grammar grammar = new Grammar(Stream.concat(others, own.stream()).toList(), List.of());
        own.forEach(verb -> found.addIfHidden(verb.name(), HiddenPatterns.formsOf(verb, grammar)));
        return found;
    }

    List<Finding> all() {
        return Stream.concat(breaking.stream(), partial.stream()).toList();
    }

    void refuseAnyNotIn(Conflicts earlier) {
        String added = breaking.stream()
                .filter(now -> earlier.breaking.stream()
                        .noneMatch(then ->
                                then.kind().equals(now.kind()) && then.subject().equals(now.subject())))
                .map(finding -> "\n  " + finding)
                .collect(Collectors.joining());
        if (!added.isEmpty()) {
            throw new Problem("The pending files would leave the world with:" + added);
        }
    }

    private void addIfHidden(String verb, List<Form> forms) {
        List<String> hidden = forms.stream()
                .flatMap(form -> form.hiddenBy().map(other -> "`" + form.pattern() + "` runs " + other).stream())
                .toList();
        String detail = String.join(", ", hidden);
        if (!hidden.isEmpty() && hidden.size() == forms.size()) {
            breaking.add(new Finding("hidden verb", verb, detail + ". Give one of the verbs another pattern"));
        } else if (!hidden.isEmpty()) {
            partial.add(new Finding("hidden pattern", verb, detail));
        }
    }
}
