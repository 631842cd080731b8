package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rowan.Problem;
import rowan.parser.Grammar;
import rowan.parser.HiddenPatterns;
import rowan.parser.HiddenPatterns.Form;
import rowan.rulebook.ContentVerbs;
import rowan.rulebook.InstalledModules;
import rowan.rules.RuleSet;
import rowan.rules.Verb;

/**
 * Conflicts of a world's content with the built-in rules, or with other content.
 *
 * @param breaking those that no file may add. A world that has one already still starts
 * @param partial verbs that can be typed in only some of their ways
 */
record Conflicts(List<Finding> breaking, List<Finding> partial) {
    static Conflicts find(Connection connection, InstalledModules modules) throws SQLException {
        Conflicts found = new Conflicts(new ArrayList<>(AddedColumns.find(connection)), new ArrayList<>());
        List<RuleSet> content = ContentVerbs.readQuietly(connection, modules);
        Set<String> own = new HashSet<>(modules.operatorsVerbs());
        verbsOf(content).forEach(verb -> own.add(verb.name()));
        List<Verb> verbs = verbsOf(modules.with(List.of(), content));
        Grammar grammar = new Grammar(verbs, List.of());
        verbs.stream()
                .filter(verb -> own.contains(verb.name()))
                .forEach(verb -> found.addIfHidden(verb.name(), HiddenPatterns.formsOf(verb, grammar)));
        return found;
    }

    static List<Verb> verbsOf(List<RuleSet> sets) {
        return sets.stream().flatMap(set -> set.verbs().stream()).toList();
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
            breaking.add(new Finding(
                    "hidden verb",
                    verb,
                    detail + ". Give one of the verbs another pattern, or say that yours `replaces` the other"));
        } else if (!hidden.isEmpty()) {
            partial.add(new Finding("hidden pattern", verb, detail));
        }
    }
}
