package rowan.narration;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entities that are hidden from each viewer, or renamed. Any that is left out is perceived as it is. */
public record Appearances(Map<Long, Map<Long, Appearance>> byViewer) {
    public static final Appearances NONE = new Appearances(Map.of());

    public boolean isEmpty() {
        return byViewer.isEmpty();
    }

    public Map<Long, Appearance> to(@Nullable Long viewer) {
        return viewer == null ? Map.of() : byViewer.getOrDefault(viewer, Map.of());
    }

    /** Only these entities' appearances. Viewers for whom those are equal can share what they are shown. */
    public Map<Long, Appearance> to(Long viewer, Collection<Long> entities) {
        Map<Long, Appearance> all = to(viewer);
        if (all.isEmpty()) {
            return all;
        }
        Map<Long, Appearance> some = new HashMap<>();
        for (Long entity : entities) {
            Appearance appearance = all.get(entity);
            if (appearance != null) {
                some.put(entity, appearance);
            }
        }
        return some;
    }
}
