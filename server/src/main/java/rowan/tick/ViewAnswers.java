package rowan.tick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rowan.cache.Cache;
import rowan.cache.Entry;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/** Gets a view's rows for single rows of its batch, from the cache where it can. */
record ViewAnswers(IsolatingRunner runner, Caches caches) {
    /** The entities whose perception a row's text depends on. */
    static final String PERCEIVED_IDS = "perceived_ids";

    /** The start of the name of a column that only says what to watch. */
    static final String WATCHED = "watched";

    /** A row for a view to answer. */
    record Question(RowKey key, Event row) {
        static Question of(Event row) {
            return new Question(RowKey.of(row), row);
        }
    }

    /** Adds the view's rows for each question that it does not fail on. Returns what the others' actors are told. */
    List<Event> answer(GameSystem view, List<Question> questions, Map<RowKey, Cache.Result<List<Event>>> answers)
            throws TickFailure {
        Cache<RowKey, List<Event>> cache = caches.of(view);
        Map<RowKey, Event> unknown = new LinkedHashMap<>();
        boolean isOn = !runner.isOff(view);
        for (Question question : questions) {
            RowKey key = question.key();
            Cache.Result<List<Event>> known = isOn ? cache.get(key) : null;
            // What a viewer is shown of a subject is not used again, as the cache does not follow the view's SQL there.
            if (known == null
                    || !caches.subjectsAmong(perceivedBy(key, known.value())).isEmpty()) {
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
        List<Long> perceived = new ArrayList<>();
        unknown.forEach((key, row) -> perceived.addAll(perceivedBy(key, results.getOrDefault(row, List.of()))));
        caches.subjectsAmong(perceived);
        PerceptionSubjects subjects = caches.subjects();
        unknown.forEach((key, question) -> {
            List<Event> rows = results.get(question);
            if (rows != null) {
                List<Event> watched = new ArrayList<>(rows);
                watched.add(question);
                List<Entry> uses =
                        perceivedBy(key, rows).stream().map(subjects::entryFor).toList();
                answers.put(
                        key,
                        cache.put(
                                key,
                                rows.stream().map(ViewAnswers::withoutWatched).toList(),
                                watched,
                                uses));
            }
        });
        return failures;
    }

    static List<Long> perceivedIn(List<Event> rows) {
        List<Long> entities = new ArrayList<>(0);
        for (Event row : rows) {
            Object value = row.values().get(PERCEIVED_IDS);
            if (value instanceof Event.Entities several) {
                entities.addAll(several.ids());
            } else if (value instanceof Number one) {
                entities.add(one.longValue());
            }
        }
        return entities;
    }

    /** Otherwise the names of those entities would be read. */
    static Event withoutWatched(Event row) {
        for (String column : row.values().keySet()) {
            if (column.startsWith(WATCHED)) {
                Map<String, Object> values = new HashMap<>(row.values());
                values.keySet().removeIf(name -> name.startsWith(WATCHED));
                return new Event(row.kind(), values);
            }
        }
        return row;
    }

    /** The entities, other than the question's actor, that its answer shows as that actor perceives them. */
    private List<Long> perceivedBy(RowKey question, List<Event> answer) {
        if (question.actor() == null || !caches.hasPerception()) {
            return List.of();
        }
        List<Long> entities = perceivedIn(answer);
        entities.removeIf(question.actor()::equals);
        return entities;
    }
}
