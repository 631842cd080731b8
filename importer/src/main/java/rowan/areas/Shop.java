package rowan.areas;

import java.util.List;

/**
 * A shop.
 *
 * @param keeper a mobile's vnum, which may be -1 or absent
 * @param stock vnums in endless supply; empty in ROM and Merc, where resets give the keeper its stock
 * @param buyFactor what a player pays, as a multiple of the cost
 * @param sellFactor what a player gets
 * @param buys the types bought: light, scroll, wand, staff, weapon, armour, potion, container, drink, food, key and so on
 * @param rooms where it trades; empty for anywhere
 * @param hours when it is open, in the game's hours; empty for always
 */
public record Shop(
        SourceLocation origin,
        int keeper,
        List<Integer> stock,
        double buyFactor,
        double sellFactor,
        List<String> buys,
        List<Integer> rooms,
        List<Hours> hours) {
    public record Hours(int open, int close) {}
}
