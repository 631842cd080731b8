package rowan.tick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rowan.rulebook.Rulebook;
import rowan.rules.Event;
import rowan.rules.GameSystem;
import rowan.rules.Perceived;

/**
 * Works out whose words an event shows, for {@link SpeechLimits}. A chat message, or a row with {@code spoken_by},
 * declares its speaker. An operator's system need declare nothing: its rows are traced to the words in its batch.
 */
final class Speakers {
    private static final String SPOKEN_BY = "spoken_by";
    /** The column for the traced speakers. The name is too long for PostgreSQL, so no system's column can clash. */
    private static final String TRACED = "the speakers whose words were in the batch from which this row came";

    private static final Set<String> NOT_WORDS = Set.of(Event.VARIANT, Event.TEMPLATE, Event.CHANNEL, Perceived.COLUMN);

    private final Set<Long> actors = new LinkedHashSet<>();
    private final Set<Long> all = new LinkedHashSet<>();
    private final Map<Long, Set<Long>> byActor = new HashMap<>();
    private final Map<String, Set<Long>> byWords = new HashMap<>();

    private Speakers() {}

    /** Returns a system's rows. Each that may repeat text from the batch is marked with that text's speakers. */
    static List<Event> trace(Rulebook rules, GameSystem system, List<Event> batch, List<Event> rows) {
        if (rows.isEmpty()
                || (!system.isContent()
                        && batch.stream().noneMatch(row -> row.values().containsKey(TRACED)))) {
            return rows;
        }
        Speakers sources = new Speakers();
        batch.forEach(source -> sources.add(rules, source));
        List<Long> everyone = List.copyOf(sources.all);
        // A built-in system passes words on only in speech, or in a trigger's message.
        return rows.stream()
                .map(row -> system.isContent() || declared(rules, row) != null || row.text(Event.TEMPLATE) != null
                        ? sources.mark(row, everyone)
                        : row)
                .toList();
    }

    /** The speaker that an event names. An emote has no actor, and is spoken by its target. */
    static @Nullable Long declared(Rulebook rules, Event event) {
        Long named = event.entity(SPOKEN_BY);
        return named != null || !rules.wording().isChat(event) ? named : subject(event);
    }

    static List<Long> traced(Event event) {
        return event.values().get(TRACED) instanceof List<?> ids
                ? ids.stream().map(id -> ((Number) id).longValue()).toList()
                : List.of();
    }

    /** The event without its text columns. A message omits any line whose placeholder is then empty. */
    static Event withoutWords(Event event) {
        Map<String, Object> values = new HashMap<>(event.values());
        values.entrySet().removeIf(Speakers::mayHoldWords);
        return new Event(event.kind(), values);
    }

    private void add(Rulebook rules, Event source) {
        Long actor = subject(source);
        List<String> words = wordsIn(source);
        List<Long> speakers = new ArrayList<>(traced(source));
        Long speaker = rules.verb(source.kind()) == null ? declared(rules, source) : actor;
        if (speaker != null) {
            speakers.add(speaker);
        }
        if (actor != null) {
            actors.add(actor);
        }
        if (!words.isEmpty()) {
            all.addAll(speakers);
            byActor.computeIfAbsent(actor, any -> new LinkedHashSet<>()).addAll(speakers);
            words.forEach(text ->
                    byWords.computeIfAbsent(text, any -> new LinkedHashSet<>()).addAll(speakers));
        }
    }

    /** Matches a row by its actor and its text. If neither matches, it is attributed to every speaker in the batch. */
    private Event mark(Event row, List<Long> everyone) {
        List<String> words = wordsIn(row);
        if (words.isEmpty()) {
            return row;
        }
        Long actor = subject(row);
        Set<Long> speakers = new LinkedHashSet<>(byActor.getOrDefault(actor, Set.of()));
        for (String text : words) {
            Set<Long> authors = byWords.getOrDefault(text, Set.of());
            // If several players typed the same text, prefer the row's own actor.
            if (speakers.stream().noneMatch(authors::contains)) {
                speakers.addAll(authors);
            }
        }
        List<Long> traced = speakers.isEmpty() && !actors.contains(actor) ? everyone : List.copyOf(speakers);
        return traced.isEmpty() ? row : row.with(TRACED, traced);
    }

    private static @Nullable Long subject(Event event) {
        return event.actor() == null ? event.entity(Event.TARGET) : event.actor();
    }

    private static List<String> wordsIn(Event event) {
        return event.values().entrySet().stream()
                .filter(Speakers::mayHoldWords)
                .flatMap(column ->
                        column.getValue() instanceof List<?> items ? items.stream() : Stream.of(column.getValue()))
                .map(value -> value.toString().toLowerCase(Locale.ROOT))
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private static boolean mayHoldWords(Map.Entry<String, Object> column) {
        Object value = column.getValue();
        return !NOT_WORDS.contains(column.getKey())
                && !column.getKey().equals(TRACED)
                && !(value instanceof Number || value instanceof Boolean || value instanceof Event.Entities);
    }
}
