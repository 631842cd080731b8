package rowan.areas;

import java.util.List;

/**
 * The records of an import. Rooms, mobiles and items each have unique vnums, but a referenced vnum may be missing.
 * Lines of text end in a line feed alone, and no text holds a NUL.
 *
 * @param zones in an order that depends only on the sources
 * @param errors one for each file that could not be read; nothing of such a file is in the zones or counts
 * @param leftOut area files that were not read, each with the reason
 */
public record AreaWorld(
        List<Zone> zones,
        Counts counts,
        List<String> filesRead,
        List<Notice> errors,
        List<Notice> warnings,
        List<Notice> leftOut,
        List<Unsupported> unsupported) {}
