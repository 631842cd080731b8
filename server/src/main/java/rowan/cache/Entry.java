package rowan.cache;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A cached result. It is dropped when a row that it watches changes, or when an entry that it uses is dropped. */
public final class Entry {
    final List<Link> links = new ArrayList<>(2);
    final List<Entry> uses = new ArrayList<>(0);
    final Set<Entry> usedBy = new HashSet<>(0);
    /** Null for a part of other entries, which goes when the last of those does. */
    final @Nullable Runnable onDrop;

    int weight = 1;
    boolean isDropped;

    /** Compared by identity. */
    static final class Link {
        final Entry entry;
        final Long entity;
        final Set<Watches.Field> fields;

        Link(Entry entry, Long entity, Set<Watches.Field> fields) {
            this.entry = entry;
            this.entity = entity;
            this.fields = fields;
        }
    }

    Entry(@Nullable Runnable onDrop) {
        this.onDrop = onDrop;
    }
}
