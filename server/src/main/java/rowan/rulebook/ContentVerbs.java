package rowan.rulebook;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rowan.parser.Grammar;
import rowan.rules.ContentPattern;
import rowan.rules.GameSystem;
import rowan.rules.RuleSet;
import rowan.rules.Slot;
import rowan.rules.Verb;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What content adds to the grammar: verbs of its own, and more patterns for built-in verbs. */
final class ContentVerbs {
    private static final String VERBS = """
            SELECT *, CASE WHEN has_system THEN engine.authored('verb/' || name, 'verb') ->> 'otherwise' END AS if_silent
            FROM game.content_verbs ORDER BY list_order, name""";

    private final List<Verb> answeredByTriggers = new ArrayList<>();
    private final List<Verb> answeredBySystems = new ArrayList<>();
    private final List<ContentPattern> patterns = new ArrayList<>();
    private final List<GameSystem> preferences = new ArrayList<>();

    ContentVerbs(TolerantReader rows, Rulebook builtIn) throws SQLException {
        rows.each("verb", VERBS, row -> {
            if (builtIn.knows(row.getString("name"))) {
                throw new IllegalArgumentException("Rowan has an action or event of that name");
            }
            (row.getBoolean("has_system") ? answeredBySystems : answeredByTriggers).add(verb(row));
        });
        for (RuleSet feature : builtIn.features()) {
            if (!feature.verbsFrom().isEmpty()) {
                rows.each("pattern", feature.verbsFrom(), row -> {
                    var pattern = new ContentPattern(
                            row.getString("pattern"), row.getString("verb"), row.getString("detail"));
                    Verb verb = builtIn.verb(pattern.verb());
                    parse(verb == null ? List.of() : List.of(verb), List.of(pattern));
                    patterns.add(pattern);
                });
            }
        }
    }

    List<RuleSet> features() {
        return List.of(
                new RuleSet("Trying", answeredByTriggers, List.of(), Map.of(), Map.of(), List.of(), Map.of()),
                new RuleSet(
                        "This world",
                        answeredBySystems,
                        List.of(),
                        Map.of(),
                        Map.of(),
                        List.of(),
                        Map.of(),
                        "",
                        patterns));
    }

    List<GameSystem> preferences() {
        return preferences;
    }

    private Verb verb(ResultSet row) throws SQLException {
        String name = row.getString("name");
        List<String> forms = TolerantReader.texts(row, "patterns");
        Verb verb = new Verb(
                name,
                forms,
                slot(name + ".object", row.getString("object")),
                slot(name + ".target", row.getString("target")),
                row.getBoolean("spelled_out"),
                row.getBoolean("as_character"),
                Objects.requireNonNullElse(row.getString("if_silent"), ""),
                help(forms, row.getString("help"), row.getBoolean("has_system")));
        parse(List.of(verb), List.of());
        return verb;
    }

    private Slot slot(String name, @Nullable String json) {
        JsonNode slot = JsonMapper.shared().readTree(json == null ? "{}" : json);
        String prefer = slot.path("prefer").asString("");
        if (!prefer.isEmpty()) {
            prefer = ContentSql.forDriver(name, prefer);
            preferences.add(GameSystem.ofContent(name, GameSystem.Phase.VIEW, List.of(), 0, prefer));
        }
        return new Slot(
                Slot.Among.valueOf(slot.path("among").asString("anything").toUpperCase(Locale.ROOT)),
                slot.path("many").asBoolean(false),
                Slot.Claim.valueOf(slot.path("claim").asString("thing").toUpperCase(Locale.ROOT)),
                prefer,
                slot.path("sight").asBoolean(false),
                slot.path("take_with").asString(""),
                slot.path("person").asBoolean(false),
                slot.path("decisive").asBoolean(false));
    }

    /** Throws now what the whole grammar would throw later. */
    private static Grammar parse(List<Verb> verbs, List<ContentPattern> patterns) {
        return new Grammar(verbs, patterns);
    }

    /** "`knock on` THING", from the pattern "knock on|at {object}". */
    private static String help(List<String> patterns, String text, boolean hasSystem) {
        String usage = patterns.stream()
                .map(pattern -> pattern.replaceAll("\\|\\S+", "")
                        .replaceAll("(?<!\\S)[^{\\s]+", "`$0`")
                        .replaceAll("\\{(object|target)}", "THING")
                        .replaceAll("\\{(text|words)}", "WORDS")
                        .replace("{word}", "WORD")
                        .replace("{amount}", "NUMBER")
                        .replace("{direction}", "DIRECTION"))
                .collect(Collectors.joining(" or "));
        return usage + "\n" + (text.isEmpty() && !hasSystem ? "Some things answer to this. Try it and see." : text)
                + "\n";
    }
}
