package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rowan.cache.Cache;
import rowan.cache.Entry;
import rowan.narration.Appearance;
import rowan.narration.Appearances;
import rowan.narration.EntityName;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.GameSystem;
import tools.jackson.databind.json.JsonMapper;

/**
 * Asks the views that read {@code perceive:COMPONENT} what is hidden from whom, and what is renamed. Each of those runs
 * once for all the pairs that it has not answered before. The twin of {@code engine.ask_perception}.
 */
final class Perception {
    static final String ASKED = "perceive:";

    private static final String HIDDEN = "hidden";
    private static final String RENAMED = "renamed";
    private static final String ALIAS = "kernel.alias";
    private static final Set<String> ALIAS_COLUMNS = Set.of("name", "nouns", "plural", "pronoun", "guise");
    private static final Comparator<Event> BEST_FIRST = Comparator.comparingDouble(
                    (Event row) -> row.values().get("priority") instanceof Number n ? -n.doubleValue() + 0.0 : 0)
            .thenComparing(row -> Objects.requireNonNullElse(row.text("name"), "\uffff"));

    private final Rulebook rules;
    private final Caches caches;
    private final ViewAnswers views;
    private final long seed;

    /** For the things that this tick's commands may mean, the containers that they were in. */
    private Map<Long, List<Long>> containers = Map.of();

    /** The viewers of some entities. */
    record Sight(Collection<Long> viewers, Collection<Long> entities) {}

    private record Pair(Long viewer, Long entity) {}

    private static final class Verdict {
        private final List<Entry> uses = new ArrayList<>(2);
        private boolean isHidden;
        private boolean hasFailed;
        private @Nullable Event renamed;
    }

    /** What was found out in one round of asking. */
    final class Answers {
        private final Map<Pair, Verdict> verdicts = new LinkedHashMap<>();
        private final Map<Long, Map<Long, Appearance>> byViewer = new HashMap<>();

        Appearances appearances() {
            return new Appearances(byViewer);
        }

        /** Adds the cache entries that these viewers' answers came from. Returns false if a view has failed. */
        boolean addUses(Sight sight, List<Entry> uses) throws TickFailure {
            if (sight.entities().isEmpty()) {
                return true;
            }
            PerceptionSubjects subjects = caches.subjects();
            boolean isComplete = true;
            for (Long entity : sight.entities()) {
                uses.add(subjects.entryFor(entity));
                for (Long viewer : subjects.mayInclude(entity) ? sight.viewers() : List.<Long>of()) {
                    Verdict verdict = verdicts.get(new Pair(viewer, entity));
                    if (verdict != null) {
                        uses.addAll(verdict.uses);
                        isComplete &= !verdict.hasFailed;
                    }
                }
            }
            return isComplete;
        }
    }

    Perception(Rulebook rules, Caches caches, ViewAnswers views, long seed) {
        this.rules = rules;
        this.caches = caches;
        this.views = views;
        this.seed = seed;
    }

    static boolean isAnswer(GameSystem system, Event row) {
        return (row.kind().equals(HIDDEN) || row.kind().equals(RENAMED))
                && system.reads().stream().anyMatch(kind -> kind.startsWith(ASKED));
    }

    /** False if no view in play can hide or rename anything. */
    boolean isInPlay() {
        return caches.hasPerception();
    }

    Answers ask(List<Sight> sights) throws TickFailure {
        Answers answers = new Answers();
        if (!isInPlay() || sights.isEmpty()) {
            return answers;
        }
        List<Long> entities = new ArrayList<>();
        sights.forEach(sight -> entities.addAll(sight.entities()));
        Map<Long, List<String>> subjects = caches.subjectsAmong(entities);
        if (subjects.isEmpty()) {
            return answers;
        }
        for (Sight sight : sights) {
            for (Long entity : sight.entities()) {
                for (Long viewer : subjects.containsKey(entity) ? sight.viewers() : List.<Long>of()) {
                    if (!viewer.equals(entity)) {
                        answers.verdicts.computeIfAbsent(new Pair(viewer, entity), any -> new Verdict());
                    }
                }
            }
        }
        Set<String> components = new HashSet<>();
        subjects.values().forEach(components::addAll);
        for (GameSystem view : rules.systems(GameSystem.Phase.VIEW)) {
            if (components.stream().anyMatch(component -> view.reads().contains(ASKED + component))) {
                consult(view, subjects, answers.verdicts);
            }
        }
        conclude(answers);
        return answers;
    }

    private void consult(GameSystem view, Map<Long, List<String>> subjects, Map<Pair, Verdict> verdicts)
            throws TickFailure {
        List<ViewAnswers.Question> questions = new ArrayList<>();
        List<Verdict> theirs = new ArrayList<>();
        verdicts.forEach((pair, verdict) -> {
            for (String component : subjects.getOrDefault(pair.entity(), List.of())) {
                if (view.reads().contains(ASKED + component)) {
                    questions.add(ViewAnswers.Question.of(new Event(
                            ASKED + component, Map.of(Event.ACTOR, pair.viewer(), Event.OBJECT, pair.entity()))));
                    theirs.add(verdict);
                }
            }
        });
        Map<RowKey, Cache.Result<List<Event>>> results = new HashMap<>();
        views.answer(view, questions, results);
        for (int i = 0; i < questions.size(); i++) {
            Verdict verdict = theirs.get(i);
            for (Event row : rowsOf(results.get(questions.get(i).key()), verdict)) {
                verdict.isHidden |= row.kind().equals(HIDDEN);
                if (row.kind().equals(RENAMED)
                        && (verdict.renamed == null || BEST_FIRST.compare(row, verdict.renamed) < 0)) {
                    verdict.renamed = row;
                }
            }
        }
    }

    /** Has the kernel work out the words of each new name, and records each pair's appearance. */
    private void conclude(Answers answers) throws TickFailure {
        Map<Pair, ViewAnswers.Question> questions = new HashMap<>();
        Map<Map<String, Object>, String> texts = new HashMap<>();
        answers.verdicts.forEach((pair, verdict) -> {
            if (verdict.renamed != null) {
                Map<String, Object> given = new TreeMap<>();
                verdict.renamed.values().forEach((column, value) -> {
                    if (ALIAS_COLUMNS.contains(column)) {
                        given.put(column, value instanceof List<?> ? value : value.toString());
                    }
                });
                String json = texts.computeIfAbsent(given, JsonMapper.shared()::writeValueAsString);
                questions.put(
                        pair,
                        ViewAnswers.Question.of(new Event(
                                ALIAS, Map.of(Event.OBJECT, pair.entity(), Event.TEXT, json, Event.AMOUNT, seed))));
            }
        });
        Map<RowKey, Cache.Result<List<Event>>> results = new HashMap<>();
        GameSystem view = rules.viewOf(ALIAS);
        if (view != null && !questions.isEmpty()) {
            views.answer(view, List.copyOf(questions.values()), results);
        }
        answers.verdicts.forEach((pair, verdict) -> {
            ViewAnswers.Question question = questions.get(pair);
            List<Event> rows = question == null ? List.of() : rowsOf(results.get(question.key()), verdict);
            if (question != null || verdict.isHidden) {
                answers.byViewer
                        .computeIfAbsent(pair.viewer(), any -> new HashMap<>())
                        .put(
                                pair.entity(),
                                rows.isEmpty()
                                        ? new Appearance(true, null)
                                        : new Appearance(verdict.isHidden, aliasIn(rows.get(0))));
            }
        });
    }

    /** A view that has failed, or is switched off, hides. */
    private static List<Event> rowsOf(Cache.@Nullable Result<List<Event>> result, Verdict verdict) {
        if (result == null) {
            verdict.isHidden = true;
            verdict.hasFailed = true;
            return List.of();
        }
        verdict.uses.add(result.entry());
        return result.value();
    }

    private static Appearance.Alias aliasIn(Event row) {
        EntityName name = new EntityName(
                textIn(row, "name"),
                row.text("counted_as"),
                Boolean.TRUE.equals(row.values().get("is_plural")),
                textIn(row, "pronoun"));
        return new Appearance.Alias(
                Objects.requireNonNull(row.entity("id")),
                name,
                textIn(row, "nouns"),
                textIn(row, "plurals"),
                textIn(row, "adjectives"));
    }

    private static String textIn(Event row, String column) {
        return Objects.requireNonNull(row.text(column), column);
    }

    /** A thing that a command has found in a container is hidden from those from whom that container is. */
    Appearances askWithContainers(List<Sight> sights) throws TickFailure {
        List<Sight> all = new ArrayList<>(sights);
        List<Sight> inside = new ArrayList<>();
        for (Sight sight : isInPlay() && !containers.isEmpty() ? sights : List.<Sight>of()) {
            for (Long entity : sight.entities()) {
                List<Long> holders = containers.get(entity);
                if (holders != null) {
                    all.add(new Sight(sight.viewers(), holders));
                    inside.add(new Sight(sight.viewers(), List.of(entity)));
                }
            }
        }
        Answers answers = ask(all);
        for (Sight sight : answers.byViewer.isEmpty() ? List.<Sight>of() : inside) {
            Long entity = sight.entities().iterator().next();
            for (Long viewer : sight.viewers()) {
                Map<Long, Appearance> own = answers.byViewer.get(viewer);
                if (own != null && !viewer.equals(entity) && isInSomethingHidden(entity, own)) {
                    own.merge(entity, new Appearance(true, null), (known, any) -> new Appearance(true, known.alias()));
                }
            }
        }
        return answers.appearances();
    }

    private boolean isInSomethingHidden(Long entity, Map<Long, Appearance> appearances) {
        for (Long container : containers.getOrDefault(entity, List.of())) {
            Appearance appearance = appearances.get(container);
            if (appearance != null && appearance.isHidden()) {
                return true;
            }
        }
        return false;
    }

    /** For the resolver of nouns, which can throw only SQLException. */
    Appearances askForNouns(Map<Long, Set<Long>> thingsByActor, Map<Long, List<Long>> theirContainers)
            throws SQLException {
        containers = theirContainers;
        List<Sight> sights = new ArrayList<>();
        thingsByActor.forEach((actor, things) -> sights.add(new Sight(List.of(actor), things)));
        try {
            return askWithContainers(sights);
        } catch (TickFailure failure) {
            throw new PreferQueries.Failure(failure);
        }
    }
}
