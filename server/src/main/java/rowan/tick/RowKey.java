package rowan.tick;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rowan.rules.Event;

/** The columns of {@code batch} in one row, and the players whose words it holds, as the key of a cache. */
record RowKey(
        String kind,
        @Nullable Long actor,
        @Nullable Long object,
        @Nullable Long target,
        @Nullable Long amount,
        @Nullable String text,
        @Nullable String detail,
        List<Long> speakers) {

    static RowKey of(Event row) {
        return new RowKey(
                row.kind(),
                row.actor(),
                row.entity(Event.OBJECT),
                row.entity(Event.TARGET),
                row.entity(Event.AMOUNT),
                row.text(Event.TEXT),
                row.text(Event.DETAIL),
                Speakers.traced(row));
    }

    static RowKey ofObject(String kind, Long object) {
        return new RowKey(kind, null, object, null, null, null, null, List.of());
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
                null,
                List.of());
    }

    // The generated forms of these two are several times slower, and a busy tick calls them thousands of times.

    @Override
    public int hashCode() {
        int entities = (Objects.hashCode(actor) * 31 + Objects.hashCode(object)) * 31 + Objects.hashCode(target);
        return (entities * 31 + kind.hashCode()) * 31 + Objects.hashCode(text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RowKey key
                && Objects.equals(object, key.object)
                && Objects.equals(actor, key.actor)
                && kind.equals(key.kind)
                && Objects.equals(target, key.target)
                && Objects.equals(amount, key.amount)
                && Objects.equals(text, key.text)
                && Objects.equals(detail, key.detail)
                && speakers.equals(key.speakers);
    }
}
