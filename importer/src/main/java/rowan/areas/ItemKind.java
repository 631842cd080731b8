package rowan.areas;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An item's type with its values. Numbers are as written, and may be zero or negative. Spells are named in lower case,
 * such as "cure light"; one whose number is not known is "spell 99".
 */
public sealed interface ItemKind {
    /** Hours are the game's; -1 is endless and 0 is spent. */
    record Light(int hours) implements ItemKind {}

    /** The type is potion, pill or scroll. */
    record Dose(String type, int level, List<String> spells) implements ItemKind {}

    /** The type is wand or staff, with one spell or none. */
    record Charged(String type, int level, int charges, List<String> spells) implements ItemKind {}

    /** Damage is null in Merc, which derives it from the level of whoever is given the weapon. */
    record Weapon(@Nullable Dice damage, String attack) implements ItemKind {}

    /** Higher is better, and about 10 is the best. Null in Merc, as for a weapon. */
    record Armour(@Nullable Integer protection) implements ItemKind {}

    record Container(
            int pounds,
            boolean closable,
            boolean pickproof,
            boolean closed,
            boolean locked,
            @Nullable Integer key) implements ItemKind {}

    record Drink(boolean fountain, int capacity, int contents, String liquid, boolean poisoned) implements ItemKind {}

    record Food(int hours, boolean poisoned) implements ItemKind {}

    /** In the coin of {@link Item#cost}. */
    record Money(int coins) implements ItemKind {}

    record Portal(int room) implements ItemKind {}

    /** A type whose values are not kept: key, treasure, trash, boat, furniture, note, clothing, gem, other and so on. */
    record Plain(String type) implements ItemKind {}
}
