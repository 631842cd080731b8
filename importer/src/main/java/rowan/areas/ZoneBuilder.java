package rowan.areas;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A zone that is still being filled. */
final class ZoneBuilder {
    /** Merc and ROM areas have no timer of their own, and reset after about this long. */
    private static final int USUAL_MINUTES = 15;

    final SourceLocation origin;
    final List<Room> rooms = new ArrayList<>();
    final List<Mobile> mobiles = new ArrayList<>();
    final List<Item> items = new ArrayList<>();
    final List<ZoneReset> resets = new ArrayList<>();
    final List<Shop> shops = new ArrayList<>();
    final List<HelpEntry> helps = new ArrayList<>();
    final List<Social> socials = new ArrayList<>();
    Dialect dialect;
    String id;
    String name;
    String credits = "";
    int resetMinutes = USUAL_MINUTES;
    Zone.ResetMode resetMode = Zone.ResetMode.ALWAYS;
    boolean closed;

    /** The vnum range of a Circle zone. */
    int bottom = 0;

    int top = -1;

    ZoneBuilder(SourceLocation origin, Dialect dialect, String id) {
        this.origin = origin;
        this.dialect = dialect;
        this.id = id;
        this.name = id;
    }

    boolean isEmpty() {
        return Stream.of(rooms, mobiles, items, resets, shops, helps, socials).allMatch(List::isEmpty);
    }

    Zone finish(String uniqueId) {
        return new Zone(
                origin,
                dialect,
                uniqueId,
                name,
                credits,
                resetMinutes,
                resetMode,
                closed,
                List.copyOf(rooms),
                List.copyOf(mobiles),
                List.copyOf(items),
                List.copyOf(resets),
                List.copyOf(shops),
                List.copyOf(helps),
                List.copyOf(socials));
    }
}
