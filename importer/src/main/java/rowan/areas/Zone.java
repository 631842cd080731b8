package rowan.areas;

import java.util.List;

/**
 * A Circle zone or an {@code .are} file. Any of its lists may be empty.
 *
 * @param id unique in its world, of a-z, 0-9 and hyphens: the Circle zone's number, or the stem of the file's name
 * @param credits the authors' line as written, or empty
 * @param closed whether players are kept from walking in, as tbaMUD does with an unfinished zone
 * @param resets in the order in which they run
 */
public record Zone(
        SourceLocation origin,
        Dialect dialect,
        String id,
        String name,
        String credits,
        int resetMinutes,
        ResetMode resetMode,
        boolean closed,
        List<Room> rooms,
        List<Mobile> mobiles,
        List<Item> items,
        List<ZoneReset> resets,
        List<Shop> shops,
        List<HelpEntry> helps,
        List<Social> socials) {
    public enum ResetMode {
        NEVER,
        WHEN_EMPTY,
        ALWAYS
    }
}
