package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rowan.narration.Wording;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/**
 * Completes the rows whose kinds a system lists in {@code fills_in}, from its batch. SQL cannot do this, since
 * {@code batch} has no audience or variant, and a replacement may return any columns.
 */
final class RowDefaults {
    private final Wording wording;
    private final Map<Long, Event> byActor = new HashMap<>();
    private final Map<Long, Event> byObject = new HashMap<>();

    private RowDefaults(Wording wording, List<Event> batch) {
        this.wording = wording;
        for (Event source : batch) {
            byActor.putIfAbsent(source.actor(), source);
            byObject.putIfAbsent(source.entity(Event.OBJECT), source);
        }
    }

    /** @throws SQLException if a row cannot be completed, which is the system's fault */
    static List<Event> fillIn(Wording wording, GameSystem system, List<Event> batch, List<Event> rows)
            throws SQLException {
        if (system.fillsIn().isEmpty()) {
            return rows;
        }
        RowDefaults defaults = new RowDefaults(wording, batch);
        List<Event> filled = new ArrayList<>(rows.size());
        for (Event row : rows) {
            filled.add(system.fillsIn().contains(row.kind()) ? defaults.fillIn(row) : row);
        }
        return filled;
    }

    private Event fillIn(Event row) throws SQLException {
        Long actor = row.actor();
        if (actor == null) {
            throw new SQLException("a row of the kind " + row.kind() + " must name its actor");
        }
        Map<String, Object> given = row.values();
        Map<String, Object> values = new HashMap<>(defaultsFor(actor));
        Object usualVariant = values.get(Event.VARIANT);
        values.putAll(given);
        // A row that names only one of object and target means that entity as both.
        put(values, Event.OBJECT, given.getOrDefault(Event.OBJECT, given.get(Event.TARGET)));
        put(values, Event.TARGET, given.getOrDefault(Event.TARGET, given.get(Event.OBJECT)));
        values.put(Event.AMOUNT, wholeAmount(given.getOrDefault(Event.AMOUNT, 0L)));
        // Otherwise a variant that has no message could leave the row untold.
        if (!wording.has(row.kind()) && !wording.has(row.kind() + "/" + values.get(Event.VARIANT))) {
            put(values, Event.VARIANT, usualVariant);
        }
        return new Event(row.kind(), values);
    }

    /** The actor's own batch row. For one who has none and answers another's, that row with its parties swapped. */
    private Map<String, Object> defaultsFor(long actor) {
        Event own = byActor.get(actor);
        if (own != null) {
            return own.values();
        }
        Event answered = byObject.get(actor);
        if (answered == null) {
            return Map.of();
        }
        return answered.with(Event.OBJECT, answered.actor())
                .with(Event.TARGET, answered.actor())
                .with(Event.TEXT, "")
                .values();
    }

    private static long wholeAmount(Object amount) throws SQLException {
        if (amount instanceof Number number) {
            return Math.max(0, Math.round(number.doubleValue()));
        }
        throw new SQLException("the column \"amount\" must be a number");
    }

    private static void put(Map<String, Object> values, String column, @Nullable Object value) {
        if (value != null) {
            values.put(column, value);
        }
    }
}
