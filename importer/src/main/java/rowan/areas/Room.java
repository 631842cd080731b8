package rowan.areas;

import java.util.List;
import java.util.Set;

/**
 * A room.
 *
 * @param flags of dark, death, no-mob, indoors, safe, soundproof, no-track, no-magic, tunnel, private, solitary,
 *     restricted, pet-shop, no-recall, law
 * @param exits at most one in each direction
 */
public record Room(
        SourceLocation origin,
        int vnum,
        String name,
        String description,
        Set<String> flags,
        Sector sector,
        List<Exit> exits,
        List<Extra> extras) {
    public enum Sector {
        INSIDE,
        CITY,
        FIELD,
        FOREST,
        HILLS,
        MOUNTAIN,
        SHALLOW_WATER,
        DEEP_WATER,
        AIR,
        UNDERWATER,
        DESERT
    }
}
