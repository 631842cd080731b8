package rowan.areas;

import java.util.List;
import java.util.Set;

/**
 * What the files call an object.
 *
 * @param text what is written on a note, or empty
 * @param flags such as glow, hum, invisible, magic, no-drop, no-remove, no-sell, bless, anti-good
 * @param level 0 if the dialect has none
 * @param cost silver in ROM, and otherwise gold
 */
public record Item(
        Origin origin,
        int vnum,
        String keywords,
        String name,
        String roomLine,
        String text,
        ItemKind kind,
        Set<String> flags,
        boolean takeable,
        List<Slot> slots,
        int level,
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
}
