package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rowan.narration.Wording;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/**
 * Completes the rows whose kinds a system lists in {@code fills_in}, from its batch. SQL cannot do this, since
 * {@code batch} has no audience or variant, and a replacement may return any columns.
 */
final class RowDefaults {
    private final Wording wording;
    private final List<Event> batch;
    private final Map<Long, Event> byActor = new HashMap<>();
    private final Map<Long, Event> byObject = new HashMap<>();

    private RowDefaults(Wording wording, List<Event> batch) {
        this.wording = wording;
        this.batch = batch;
        batch.forEach(source -> byActor.putIfAbsent(source.actor(), source));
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
        Map<String, Object> defaults = defaultsFor(actor);
        // A row that names only one of object and target means that entity as both.
        Event filled = row.withDefaults(defaults)
                .with(Event.OBJECT, given.getOrDefault(Event.OBJECT, given.get(Event.TARGET)))
                .with(Event.TARGET, given.getOrDefault(Event.TARGET, given.get(Event.OBJECT)))
                .with(Event.AMOUNT, wholeAmount(given.getOrDefault(Event.AMOUNT, 0L)));
        Object variant = given.get(Event.VARIANT);
        Object usualVariant = defaults.get(Event.VARIANT);
        // Otherwise a variant that has no message could leave the row untold.
        return variant == null || variant.equals(usualVariant) || hasMessage(row.kind(), variant)
                ? filled
                : filled.with(Event.VARIANT, usualVariant);
    }

    private boolean hasMessage(String kind, Object variant) {
        return wording.has(kind) || wording.has(kind + "/" + variant);
    }

    /** The actor's own batch row. For one who has none and answers another's, that row with its parties swapped. */
    private Map<String, Object> defaultsFor(long actor) {
        Event own = byActor.get(actor);
        if (own != null) {
            return own.values();
        }
        if (byObject.isEmpty()) {
            batch.forEach(source -> byObject.putIfAbsent(source.entity(Event.OBJECT), source));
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
}
