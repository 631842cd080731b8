package rowan.areas;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A kind of creature.
 *
 * @param name such as "the baker"
 * @param roomLine the sentence that a room shows for it
 * @param race empty outside ROM
 * @param flags of sentinel, scavenger, aware, aggressive, stay-zone, wimpy, attacks-evil, attacks-good,
 *     attacks-neutral, memory, helper, no-charm, no-summon, no-sleep, no-bash, no-blind, no-kill, special, pet, trainer,
 *     practice, undead, cleric, mage, thief, warrior, healer, changer
 * @param affects such as sanctuary, invisible, detect-invisible, infravision, sneak, hide, flying, haste, poison
 * @param stats null in Merc, which derives them from the level
 * @param attack such as "bite"; "hit" if there is none
 * @param coins in the coin of {@link Item#cost}: silver in ROM, and otherwise gold
 */
public record Mobile(
        SourceLocation origin,
        int vnum,
        String keywords,
        String name,
        String roomLine,
        String description,
        String race,
        Set<String> flags,
        Set<String> affects,
        int alignment,
        int level,
        @Nullable Stats stats,
        String attack,
        int coins,
        int experience,
        Position position,
        Sex sex) {
    /** Armour class runs from 10 (no armour) down to -10 and beyond. */
    public record Stats(int hitroll, int armourClass, Dice health, Dice damage) {}

    public enum Position {
        SLEEPING,
        RESTING,
        SITTING,
        STANDING
    }

    public enum Sex {
        NEUTER,
        MALE,
        FEMALE,
        EITHER
    }
}
