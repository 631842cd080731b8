package rowan.importing;

import rowan.areas.Mobile;
import rowan.areas.WearSlot;

/**
 * Puts the dialects' numbers on Rowan's scale. A creature is built to cost a typical character of its own level a
 * little under half of their health, under the default combat rules and with no calling.
 */
final class Balance {
    static final int MAX_LEVEL = 200;
    static final int MAX_COINS = 1_000_000_000;
    static final int MAX_DAMAGE = 25;

    /** The limit, positive or negative, for one worn item. */
    static final int MAX_ARMOUR = 5;

    private static final double HIT_CHANCE = 0.8;
    private static final double HEALTH_LOST = 0.45;

    private Balance() {}

    /** The damage is that of its weapon, which the engine multiplies by its level. */
    record Fighter(int level, int health, int damage, int worth) {}

    static Fighter fighter(Mobile mobile) {
        int level = within(mobile.level(), 0, MAX_LEVEL);
        double toughness = mobile.affects().contains("sanctuary") ? 1.3 : 1;
        double strength = level == 0 ? 0.55 : 1;
        Mobile.Stats stats = mobile.stats();
        if (stats != null) {
            // The ratio of its dice to those of stock areas at that level, damped.
            toughness *= dampedRatio(stats.health().mean() / (8 + 8 * level + 0.7 * level * level), 0.75, 1.4);
            strength *= dampedRatio(stats.damage().mean() / (2 + 0.7 * level), 0.8, 1.2);
        }
        double rounds = 5 + level / 5.0;
        double health = rounds * HIT_CHANCE * typicalWeapon(level) * growth(level) * toughness;
        double blow = typicalArmour(level) + strength * HEALTH_LOST * (25 + 5 * level) / (rounds * HIT_CHANCE);
        return new Fighter(
                Math.max(1, level),
                within(health, 1, 1_000_000_000),
                within(blow / growth(level), 1, Integer.MAX_VALUE),
                within((10 + 8 * level) * toughness * strength, 1, Integer.MAX_VALUE));
    }

    /** The damage of the weapon that a character of this level can be expected to have found. */
    static double typicalWeapon(int level) {
        return Math.min(2 + 0.5 * level, 3.2 + 0.3 * level);
    }

    static double typicalArmour(int level) {
        return level / 4.0;
    }

    /** From the average of a weapon's dice and its bonus. */
    static double weapon(double average) {
        return Math.max(3, 2 + 0.65 * average);
    }

    /**
     * Armour is taken off every blow and a dozen pieces can be worn, so each counts for little. The dialects weigh a
     * piece's protection by where it is worn, and a change to armour class not at all. Lower armour class is better.
     */
    static double armour(double protection, double armourClass, WearSlot slot) {
        double piece = switch (slot) {
            case BODY -> protection / 3;
            case HEAD, LEGS, SHIELD -> protection / 5;
            default -> protection / 12;
        };
        return piece - armourClass / 10;
    }

    /** Protection beyond this adds nothing. */
    static int mostProtection(WearSlot slot) {
        return switch (slot) {
            case BODY, HEAD, LEGS, SHIELD -> 15;
            default -> 12;
        };
    }

    /** A character carries 250. */
    static double size(double pounds) {
        return Math.max(1, pounds / 2);
    }

    static int within(double value, int least, int most) {
        return (int) Math.max(least, Math.min(most, Math.round(value)));
    }

    private static double growth(int level) {
        return 1 + 0.05 * Math.max(0, level - 1);
    }

    private static double dampedRatio(double ratio, double least, double most) {
        return Math.max(least, Math.min(most, Math.sqrt(Math.max(0, ratio))));
    }
}
