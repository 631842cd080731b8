package rowan.tick;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import rowan.rules.Event;

/** The columns of {@code batch} in one row, as the key of a cache. */
record RowKey(
        String kind,
        @Nullable Long actor,
        @Nullable Long object,
        @Nullable Long target,
        @Nullable Long amount,
        @Nullable String text,
        @Nullable String detail) {

    static RowKey of(Event row) {
        return new RowKey(
                row.kind(),
                row.actor(),
                row.entity(Event.OBJECT),
                row.entity(Event.TARGET),
                row.entity(Event.AMOUNT),
                row.text(Event.TEXT),
                row.text(Event.DETAIL));
    }

    /** With only these of the columns that a precondition sees. */
    static RowKey of(Event row, Set<String> columns) {
        return new RowKey(
                columns.contains("kind") ? row.kind() : "",
                columns.contains(Event.ACTOR) ? row.actor() : null,
                columns.contains(Event.OBJECT) ? row.entity(Event.OBJECT) : null,
                columns.contains(Event.TARGET) ? row.entity(Event.TARGET) : null,
                null,
                columns.contains(Event.TEXT) ? row.text(Event.TEXT) : null,
                null);
    }
}
