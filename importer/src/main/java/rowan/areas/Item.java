package rowan.areas;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the files call an object.
 *
 * @param text what is written on a note, or empty
 * @param flags such as glow, hum, invisible, magic, no-drop, no-remove, no-sell, bless, anti-good
 * @param level the least that may use it: 0 if the dialect has none, and null in Merc, where each reset decides
 * @param cost silver in ROM, and otherwise gold
 */
public record Item(
        SourceLocation origin,
        int vnum,
        String keywords,
        String name,
        String roomLine,
        String text,
        ItemKind kind,
        Set<String> flags,
        boolean takeable,
        List<WearSlot> slots,
        @Nullable Integer level,
        double pounds,
        int cost,
        List<Apply> applies,
        List<Extra> extras) {
    /**
     * A change to the wearer.
     *
     * @param stat such as strength, health, mana, moves, hitroll, damroll, or armour, where lower is better
     */
    public record Apply(String stat, int amount) {}

    /** A copy with the values that Merc computes when a reset loads it. */
    public Item loadedAs(ItemKind loadedKind, int loadedLevel, int loadedCost) {
        return new Item(
                origin,
                vnum,
                keywords,
                name,
                roomLine,
                text,
                loadedKind,
                flags,
                takeable,
                slots,
                loadedLevel,
                pounds,
                loadedCost,
                applies,
                extras);
    }
}
