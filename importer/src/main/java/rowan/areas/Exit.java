package rowan.areas;

import org.jspecify.annotations.Nullable;

/**
 * One direction of a connection between rooms.
 *
 * @param keywords the door's
 * @param key an item's vnum
 * @param target a room's vnum, or null for a view that leads nowhere
 */
public record Exit(
        SourceLocation origin,
        ExitDirection direction,
        String description,
        String keywords,
        boolean door,
        boolean pickproof,
        boolean hidden,
        @Nullable Integer key,
        @Nullable Integer target) {}
