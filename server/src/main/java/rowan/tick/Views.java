package rowan.tick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import rowan.cache.Cache;
import rowan.cache.Entry;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/** Runs the views of one tick, from the cache where it can, and fills in what their rows ask of other views. */
final class Views {
    /** True on a row that stands for the rows which the view that reads its kind returns for it. */
    private static final String INLINED = "inlined";
    /** On a data row: entities, and the kind of row to ask for each. The answers' texts fill its first "[]". */
    private static final String ITEMS = "items";

    private static final String ITEM_KIND = "item_kind";
    private static final int MAX_ITEMS = 100;
    /** How deep answers may ask for further answers. */
    private static final int MAX_DEPTH = 4;
    /** The start of the name of a column that only says what to watch. */
    private static final String WATCHED = "watched";

    private final Rulebook rules;
    private final IsolatingRunner runner;
    private final Caches caches;
    private final Map<String, Integer> order = new HashMap<>();

    /**
     * A row that a view returned.
     *
     * @param shown what stands in its place
     * @param uses the cache entries that those were made from
     * @param isComplete false if a view that it needs has failed
     */
    record Expanded(Event row, List<Event> shown, List<Entry> uses, boolean isComplete) {}

    /** A row for a view to answer. */
    private record Question(RowKey key, Event row) {
        static Question of(Event row) {
            return new Question(RowKey.of(row), row);
        }
    }

    Views(Rulebook rules, IsolatingRunner runner, Caches caches) {
        this.rules = rules;
        this.runner = runner;
        this.caches = caches;
    }

    List<Event> run(GameSystem view, List<Event> batch) throws TickFailure {
        List<Event> rows = new ArrayList<>();
        if (view.watches().isEmpty() || Panels.isPanel(view)) {
            rows = runner.run(view, batch);
        } else {
            Map<RowKey, Cache.Result<List<Event>>> answers = new HashMap<>();
            List<Event> failures = answer(view, batch.stream().map(Question::of).toList(), answers);
            for (Event row : batch) {
                Cache.Result<List<Event>> answer = answers.get(RowKey.of(row));
                rows.addAll(answer == null ? List.of() : answer.value());
            }
            rows.addAll(failures);
        }
        List<Event> shown = new ArrayList<>();
        for (Expanded expanded : expand(rows)) {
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

    /** At each depth, runs one statement for each view that is asked something new. */
    List<Expanded> expand(List<Event> rows) throws TickFailure {
        return expand(rows, 1);
    }

    private List<Expanded> expand(List<Event> rows, int depth) throws TickFailure {
        List<Expanded> outer = expandOnce(rows);
        List<Event> answers = new ArrayList<>();
        outer.forEach(expanded -> answers.addAll(expanded.shown()));
        if (depth == MAX_DEPTH || answers.stream().noneMatch(row -> isInlined(row) || row.text(ITEM_KIND) != null)) {
            return outer;
        }
        Iterator<Expanded> inner = expand(answers, depth + 1).iterator();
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

    private List<Expanded> expandOnce(List<Event> rows) throws TickFailure {
        List<List<Question>> questionsByRow = new ArrayList<>(rows.size());
        Map<String, List<Question>> questionsByKind = new LinkedHashMap<>();
        for (Event row : rows) {
            List<Question> questions = questionsIn(row);
            questionsByRow.add(questions);
            if (!questions.isEmpty()) {
                questionsByKind
                        .computeIfAbsent(questions.get(0).key().kind(), kind -> new ArrayList<>())
                        .addAll(questions);
            }
        }
        Map<RowKey, Cache.Result<List<Event>>> answers = new HashMap<>();
        for (Map.Entry<String, List<Question>> questions : questionsByKind.entrySet()) {
            GameSystem view = rules.viewOf(questions.getKey());
            if (view != null) {
                answer(view, questions.getValue(), answers);
            }
        }
        List<Expanded> expanded = new ArrayList<>(rows.size());
        for (int i = 0; i < rows.size(); i++) {
            Event row = rows.get(i);
            if (isInlined(row)) {
                expanded.add(
                        inline(row, answers.get(questionsByRow.get(i).get(0).key())));
            } else if (row.values().containsKey(ITEM_KIND)) {
                expanded.add(fillItems(row, questionsByRow.get(i), answers));
            } else {
                expanded.add(new Expanded(row, List.of(withoutWatched(row)), List.of(), true));
            }
        }
        return expanded;
    }

    /** Adds the view's rows for each question that it does not fail on. Returns what the others' actors are told. */
    private List<Event> answer(
            GameSystem view, List<Question> questions, Map<RowKey, Cache.Result<List<Event>>> answers)
            throws TickFailure {
        Cache<RowKey, List<Event>> cache = caches.of(view);
        Map<RowKey, Event> unknown = new LinkedHashMap<>();
        boolean isOn = !runner.isOff(view);
        for (Question question : questions) {
            RowKey key = question.key();
            Cache.Result<List<Event>> known = isOn ? cache.get(key) : null;
            if (known == null) {
                unknown.putIfAbsent(key, question.row());
            } else {
                answers.put(key, known);
            }
        }
        if (unknown.isEmpty()) {
            return List.of();
        }
        IdentityHashMap<Event, List<Event>> results = new IdentityHashMap<>();
        List<Event> failures = runner.runEach(view, List.copyOf(unknown.values()), results);
        unknown.forEach((key, question) -> {
            List<Event> rows = results.get(question);
            if (rows != null) {
                List<Event> watched = new ArrayList<>(rows);
                watched.add(question);
                answers.put(
                        key,
                        cache.put(key, rows.stream().map(Views::withoutWatched).toList(), watched, List.of()));
            }
        });
        return failures;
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

    /** Each row of the answer also gets the question's columns that are not those of a batch, such as its audience. */
    private static Expanded inline(Event row, Cache.@Nullable Result<List<Event>> answer) {
        if (answer == null) {
            return new Expanded(row, List.of(), List.of(), false);
        }
        List<Event> shown = new ArrayList<>(answer.value().size());
        for (Event part : answer.value()) {
            Map<String, Object> values = new HashMap<>(part.values());
            row.values().forEach((column, value) -> {
                if (!column.equals(INLINED) && !column.startsWith(WATCHED) && !Columns.isOfBatch(column)) {
                    values.putIfAbsent(column, value);
                }
            });
            shown.add(new Event(part.kind(), values));
        }
        return new Expanded(row, shown, List.of(answer.entry()), true);
    }

    private static Expanded fillItems(Event row, List<Question> items, Map<RowKey, Cache.Result<List<Event>>> answers) {
        StringJoiner list = new StringJoiner(",", "[", "]");
        List<Entry> uses = new ArrayList<>();
        int listed = 0;
        boolean isComplete = true;
        for (int i = 0; i < items.size() && listed < MAX_ITEMS; i++) {
            Cache.Result<List<Event>> answer = answers.get(items.get(i).key());
            isComplete &= answer != null;
            if (answer != null) {
                uses.add(answer.entry());
                String item =
                        answer.value().isEmpty() ? null : answer.value().get(0).text(Event.TEXT);
                if (item != null) {
                    list.add(item);
                    listed++;
                }
            }
        }
        Map<String, Object> values = new HashMap<>(withoutWatched(row).values());
        values.remove(ITEMS);
        values.remove(ITEM_KIND);
        String text = row.text(Event.TEXT);
        int gap = text == null ? -1 : text.indexOf("[]");
        if (text != null && gap >= 0) {
            values.put(Event.TEXT, text.substring(0, gap) + list + text.substring(gap + 2));
        }
        return new Expanded(row, List.of(new Event(row.kind(), values)), uses, isComplete);
    }

    static boolean isInlined(Event row) {
        return Boolean.TRUE.equals(row.values().get(INLINED));
    }

    /** Otherwise the names of those entities would be read. */
    private static Event withoutWatched(Event row) {
        for (String column : row.values().keySet()) {
            if (column.startsWith(WATCHED)) {
                Map<String, Object> values = new HashMap<>(row.values());
                values.keySet().removeIf(name -> name.startsWith(WATCHED));
                return new Event(row.kind(), values);
            }
        }
        return row;
    }
}
