package rowan.tick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rowan.cache.Cache;
import rowan.cache.Entry;
import rowan.narration.Appearance;
import rowan.narration.Appearances;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.GameSystem;
import rowan.tick.ViewAnswers.Question;

/** Runs the views of one tick, from the cache where it can, and fills in what their rows ask of other views. */
final class Views {
    /** True on a row that stands for the rows which the view that reads its kind returns for it. */
    private static final String INLINED = "inlined";
    /** On a data row: entities, and the kind of row to ask for each. The answers' texts fill its first "[]". */
    private static final String ITEMS = "items";

    private static final String ITEM_KIND = "item_kind";
    /** How deep answers may ask for further answers. */
    private static final int MAX_DEPTH = 4;

    private final Rulebook rules;
    private final IsolatingRunner runner;
    private final ViewAnswers cached;
    private final Perception perception;
    private final Map<String, Integer> order = new HashMap<>();

    /**
     * A row that a view returned.
     *
     * @param shown what stands in its place
     * @param uses the cache entries that those were made from
     * @param isComplete false if a view that it needs has failed
     */
    record Expanded(Event row, List<Event> shown, List<Entry> uses, boolean isComplete) {}

    /**
     * A row on its way to being expanded.
     *
     * @param answer the rows that an inlined row was answered with, or else the row itself
     * @param sight who is shown it, and the entities that they may perceive differently
     */
    private record Draft(
            Event row,
            List<Event> answer,
            List<ItemTexts.Item> items,
            Perception.Sight sight,
            List<Entry> uses,
            boolean isComplete) {}

    Views(Rulebook rules, IsolatingRunner runner, Caches caches, long seed) {
        this.rules = rules;
        this.runner = runner;
        this.cached = new ViewAnswers(runner, caches);
        this.perception = new Perception(rules, caches, cached, seed);
    }

    Perception perception() {
        return perception;
    }

    List<Event> run(GameSystem view, List<Event> batch) throws TickFailure {
        List<Event> rows = new ArrayList<>();
        if (view.watches().isEmpty() || Panels.isPanel(view)) {
            rows = runner.run(view, batch);
        } else {
            Map<RowKey, Cache.Result<List<Event>>> answers = new HashMap<>();
            List<Event> failures =
                    cached.answer(view, batch.stream().map(Question::of).toList(), answers);
            for (Event row : batch) {
                Cache.Result<List<Event>> answer = answers.get(RowKey.of(row));
                rows.addAll(answer == null ? List.of() : answer.value());
            }
            rows.addAll(failures);
        }
        List<Event> shown = new ArrayList<>();
        for (Expanded expanded : expand(rows, 1, false)) {
            shown.addAll(expanded.shown());
            if (!expanded.isComplete() && isInlined(expanded.row())) {
                expanded.row().audience().forEach(viewer -> shown.add(FailedRows.failedToShow(viewer)));
            }
        }
        return shown;
    }

    /** The place in the schedule of the view that reads a kind. */
    int orderOf(String kind) {
        return order.computeIfAbsent(
                kind,
                any -> rules.systems(GameSystem.Phase.VIEW).stream()
                        .takeWhile(view -> !view.reads().contains(kind))
                        .toList()
                        .size());
    }

    /** Expands a panel's rows. At each depth, runs one statement for each view that is asked something new. */
    List<Expanded> expand(List<Event> rows) throws TickFailure {
        return expand(rows, 1, true);
    }

    private List<Expanded> expand(List<Event> rows, int depth, boolean isForPanel) throws TickFailure {
        List<Expanded> outer = expandOnce(rows, isForPanel);
        List<Event> answers = new ArrayList<>();
        outer.forEach(expanded -> answers.addAll(expanded.shown()));
        if (depth == MAX_DEPTH || answers.stream().noneMatch(row -> isInlined(row) || row.text(ITEM_KIND) != null)) {
            return outer;
        }
        Iterator<Expanded> inner = expand(answers, depth + 1, isForPanel).iterator();
        List<Expanded> joined = new ArrayList<>(outer.size());
        for (Expanded expanded : outer) {
            List<Event> shown = new ArrayList<>();
            List<Entry> uses = new ArrayList<>(expanded.uses());
            boolean isComplete = expanded.isComplete();
            for (int i = 0; i < expanded.shown().size(); i++) {
                Expanded part = inner.next();
                shown.addAll(part.shown());
                uses.addAll(part.uses());
                isComplete &= part.isComplete();
            }
            joined.add(new Expanded(expanded.row(), shown, uses, isComplete));
        }
        return joined;
    }

    private List<Expanded> expandOnce(List<Event> rows, boolean isForPanel) throws TickFailure {
        List<List<Question>> questions = rows.stream().map(Views::questionsIn).toList();
        Map<RowKey, Cache.Result<List<Event>>> answers = new HashMap<>();
        answer(questions.stream().flatMap(List::stream).toList(), answers);
        List<Draft> drafts = new ArrayList<>(rows.size());
        for (int i = 0; i < rows.size(); i++) {
            drafts.add(draft(rows.get(i), questions.get(i), answers));
        }
        Perception.Answers perceived = perception.ask(drafts.stream()
                .map(Draft::sight)
                .filter(sight -> !sight.entities().isEmpty())
                .toList());
        List<Map<Map<Long, Appearance>, Event>> forms = new ArrayList<>(rows.size());
        List<Question> again = new ArrayList<>(0);
        for (Draft draft : drafts) {
            Map<Map<Long, Appearance>, Event> own = formsOf(draft, perceived.appearances());
            forms.add(own);
            own.forEach((appearances, row) ->
                    again.addAll(isInlined(row) && !appearances.isEmpty() ? List.of(Question.of(row)) : List.of()));
        }
        answer(again, answers);
        List<Expanded> expanded = new ArrayList<>(rows.size());
        for (int i = 0; i < rows.size(); i++) {
            Draft draft = drafts.get(i);
            // Only a panel is told of a failure to perceive, so that it tries again. A player would learn too much.
            boolean isSettled = !isForPanel || perceived.addUses(draft.sight(), draft.uses());
            expanded.add(finish(draft, forms.get(i), answers, isSettled));
        }
        return expanded;
    }

    private void answer(List<Question> questions, Map<RowKey, Cache.Result<List<Event>>> answers) throws TickFailure {
        Map<String, List<Question>> byKind = new LinkedHashMap<>();
        questions.forEach(question -> byKind.computeIfAbsent(question.key().kind(), kind -> new ArrayList<>())
                .add(question));
        for (Map.Entry<String, List<Question>> ofKind : byKind.entrySet()) {
            GameSystem view = rules.viewOf(ofKind.getKey());
            if (view != null) {
                cached.answer(view, ofKind.getValue(), answers);
            }
        }
    }

    private Draft draft(Event row, List<Question> questions, Map<RowKey, Cache.Result<List<Event>>> answers) {
        List<Event> answer = isInlined(row) ? List.of() : List.of(row);
        List<ItemTexts.Item> items = new ArrayList<>(0);
        List<Entry> uses = new ArrayList<>(1);
        boolean isComplete = true;
        for (Question question : questions) {
            // Any item may turn out to be hidden, and so make room for a later one.
            if (items.size() == ItemTexts.MAX_ITEMS && !perception.isInPlay()) {
                break;
            }
            Cache.Result<List<Event>> result = answers.get(question.key());
            isComplete &= result != null;
            if (result != null) {
                uses.add(result.entry());
                String text =
                        result.value().isEmpty() ? null : result.value().get(0).text(Event.TEXT);
                if (isInlined(row)) {
                    answer = result.value();
                } else if (text != null) {
                    items.add(new ItemTexts.Item(question.row().subject(), text));
                }
            }
        }
        List<Long> entities = perception.isInPlay() ? ViewAnswers.perceivedIn(answer) : List.of();
        if (perception.isInPlay()) {
            items.forEach(item -> entities.add(item.id()));
        }
        return new Draft(row, answer, items, new Perception.Sight(row.audience(), entities), uses, isComplete);
    }

    /**
     * The row once for each part of its audience that perceives the same. An inlined one gets the first of such a part
     * as its actor, to be asked again for.
     */
    private static Map<Map<Long, Appearance>, Event> formsOf(Draft draft, Appearances appearances) {
        Event row = draft.row();
        boolean isShared = isInlined(row) ? row.actor() == null : !draft.items().isEmpty();
        if (!isShared || appearances.isEmpty() || row.audience().isEmpty()) {
            return Map.of(Map.of(), row);
        }
        Map<Map<Long, Appearance>, List<Long>> parts = new LinkedHashMap<>();
        for (Long viewer : row.audience()) {
            parts.computeIfAbsent(appearances.to(viewer, draft.sight().entities()), any -> new ArrayList<>())
                    .add(viewer);
        }
        Map<Map<Long, Appearance>, Event> forms = new LinkedHashMap<>();
        parts.forEach((own, viewers) -> forms.put(
                own,
                row.with(Event.AUDIENCE, new Event.Entities(viewers))
                        .with(Event.ACTOR, isInlined(row) && !own.isEmpty() ? viewers.get(0) : null)));
        return forms;
    }

    private static Expanded finish(
            Draft draft,
            Map<Map<Long, Appearance>, Event> forms,
            Map<RowKey, Cache.Result<List<Event>>> answers,
            boolean isSettled) {
        List<Event> shown = new ArrayList<>(draft.answer().size());
        boolean isComplete = draft.isComplete() && isSettled;
        for (Map.Entry<Map<Long, Appearance>, Event> form : forms.entrySet()) {
            Event row = form.getValue();
            if (!isInlined(row)) {
                shown.add(withItems(row, draft.items(), form.getKey()));
            } else if (form.getKey().isEmpty()) {
                draft.answer().forEach(part -> shown.add(inline(row, part)));
            } else {
                Cache.Result<List<Event>> own = answers.get(RowKey.of(row));
                isComplete &= own != null;
                if (own != null) {
                    draft.uses().add(own.entry());
                    own.value().forEach(part -> shown.add(inline(row, part)));
                }
            }
        }
        return new Expanded(draft.row(), shown, draft.uses(), isComplete);
    }

    private static List<Question> questionsIn(Event row) {
        if (isInlined(row)) {
            return List.of(Question.of(row));
        }
        String kind = row.text(ITEM_KIND);
        if (kind == null || !(row.values().get(ITEMS) instanceof Event.Entities items)) {
            return List.of();
        }
        List<Question> questions = new ArrayList<>(items.ids().size());
        items.ids()
                .forEach(id -> questions.add(
                        new Question(RowKey.ofObject(kind, id), new Event(kind, Map.of(Event.OBJECT, id)))));
        return questions;
    }

    /** A row of the answer also gets the question's columns that are not those of a batch, such as its audience. */
    private static Event inline(Event question, Event part) {
        Map<String, Object> values = new HashMap<>(part.values());
        question.values().forEach((column, value) -> {
            if (!column.equals(INLINED) && !column.startsWith(ViewAnswers.WATCHED) && !Columns.isOfBatch(column)) {
                values.putIfAbsent(column, value);
            }
        });
        values.remove(ViewAnswers.PERCEIVED_IDS);
        return new Event(part.kind(), values);
    }

    private static Event withItems(Event row, List<ItemTexts.Item> items, Map<Long, Appearance> appearances) {
        Event plain = ViewAnswers.withoutWatched(row);
        if (!row.values().containsKey(ITEM_KIND) && !row.values().containsKey(ViewAnswers.PERCEIVED_IDS)) {
            return plain;
        }
        Map<String, Object> values = new HashMap<>(plain.values());
        values.remove(ViewAnswers.PERCEIVED_IDS);
        if (values.remove(ITEM_KIND) != null) {
            values.remove(ITEMS);
            String text = row.text(Event.TEXT);
            int gap = text == null ? -1 : text.indexOf("[]");
            if (text != null && gap >= 0) {
                values.put(
                        Event.TEXT,
                        text.substring(0, gap) + ItemTexts.listOf(items, appearances) + text.substring(gap + 2));
            }
        }
        return new Event(row.kind(), values);
    }

    static boolean isInlined(Event row) {
        return Boolean.TRUE.equals(row.values().get(INLINED));
    }
}
