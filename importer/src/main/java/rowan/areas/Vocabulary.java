package rowan.areas;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the numbers of a family of dialects stand for. */
record Vocabulary(
        FlagNames roomFlags,
        FlagNames mobileFlags,
        FlagNames affects,
        FlagNames itemFlags,
        FlagNames itemTypes,
        FlagNames applies,
        FlagNames attacks,
        FlagNames liquids,
        FlagNames spells) {
    private static final String LIQUIDS = """
            water, beer, wine, ale, dark ale, whisky, lemonade, firebreather, local speciality, slime, milk, tea,
            coffee, blood, salt water,""";
    private static final String APPLIES = """
            -, strength, dexterity, intelligence, wisdom, constitution, 7=class, level, age, 12=mana, health, moves,
            gold, experience, armour, hitroll, damroll, saves, saves, saves, saves, saves,""";
    private static final String TYPES = """
            1=light, scroll, wand, staff, weapon, 8=treasure, armour, potion, 13=trash, 15=container, 17=drink, key,
            food, money, 22=boat,""";
    private static final String SPELLS = """
            1=armor, teleport, bless, blindness, burning hands, call lightning, charm person, chill touch, clone,
            colour spray, control weather, create food, create water, cure blindness, cure critical, cure light, curse,
            19=detect invis, detect magic, detect poison, dispel evil, earthquake, enchant weapon, energy drain,
            fireball, harm, heal, invisibility, lightning bolt, locate object, magic missile, poison, protection evil,
            remove curse, sanctuary, shocking grasp, sleep, giant strength, summon, ventriloquate, word of recall,
            cure poison,""";

    static final Vocabulary CIRCLE = new Vocabulary(
            new FlagNames("""
                    dark, death, no-mob, indoors, safe, soundproof, no-track, no-magic, tunnel, private, restricted,
                    house, -, atrium, -, -, world-map"""),
            new FlagNames("""
                    special, sentinel, scavenger, -, aware, aggressive, stay-zone, wimpy, attacks-evil, attacks-good,
                    attacks-neutral, memory, helper, no-charm, no-summon, no-sleep, no-bash, no-blind, no-kill"""),
            new FlagNames("""
                    blind, invisible, detect-alignment, detect-invisible, detect-magic, sense-life, waterwalk,
                    sanctuary, -, curse, infravision, poison, protect-evil, protect-good, sleep, no-track, flying,
                    scuba, sneak, hide, -, charm"""),
            new FlagNames("""
                    glow, hum, no-rent, no-donate, no-invisible, invisible, magic, no-drop, bless, anti-good, anti-evil,
                    anti-neutral, anti-mage, anti-cleric, anti-thief, anti-warrior, no-sell, quest"""),
            new FlagNames(TYPES + "6=furniture, missile, 11=clothing, other, 14=trap, 16=note, 21=pen, 23=fountain"),
            new FlagNames(APPLIES + "6=charisma, 10=weight, height"),
            new FlagNames("""
                    hit, sting, whip, slash, bite, bludgeon, crush, pound, claw, maul, thrash, pierce, blast, punch,
                    stab"""),
            new FlagNames(LIQUIDS + "clear water"),
            new FlagNames(SPELLS + """
                    18=detect alignment, 44=sense life, animate dead, dispel good, group armor, group heal,
                    group recall, infravision, waterwalk, identify, fly, darkness, 201=identify"""));

    static final Vocabulary MERC = new Vocabulary(
            new FlagNames("""
                    dark, 2=no-mob, indoors, 9=private, safe, solitary, pet-shop, no-recall, restricted, restricted,
                    restricted, newbies-only, law, nowhere"""),
            new FlagNames("""
                    -, sentinel, scavenger, 5=aggressive, stay-zone, wimpy, pet, trainer, practice, 14=undead,
                    16=cleric, mage, thief, warrior, no-alignment, no-purge, outdoors, 24=indoors, 26=healer, gain, -,
                    changer"""),
            new FlagNames("""
                    blind, invisible, detect-evil, detect-invisible, detect-magic, detect-hidden, detect-good,
                    sanctuary, faerie-fire, infravision, curse, 12=poison, protect-evil, protect-good, sneak, hide,
                    sleep, charm, flying, pass-door, haste, calm, plague, weaken, dark-vision, berserk, swim,
                    regeneration, slow"""),
            new FlagNames("""
                    glow, hum, dark, lock, evil, invisible, magic, no-drop, bless, anti-good, anti-evil, anti-neutral,
                    no-remove, inventory, no-purge, rot-death, visible-death, 18=non-metal, no-locate, melt-drop, -,
                    sell-extract, 24=burn-proof, no-uncurse"""),
            new FlagNames(TYPES + """
                    11=clothing, furniture, 23=corpse, corpse, fountain, pill, protect, map, portal, warp-stone,
                    room-key, gem, jewelry, jukebox"""),
            new FlagNames(APPLIES + "6=sex, 10=height, weight, 25=spell"),
            new FlagNames("hit, slice, stab, slash, whip, claw, blast, pound, crush, grep, bite, pierce, suction"),
            new FlagNames(LIQUIDS + "cola"),
            new FlagNames(SPELLS + """
                    18=detect evil, 44=detect hidden, 53=identify, 56=fly, continual light, know alignment,
                    dispel magic, 61=cure serious, cause light, cause critical, cause serious, flamestrike, stone skin,
                    shield, weaken, mass invis, acid blast, 72=faerie fire, faerie fog, pass door, 77=infravision,
                    80=create spring, refresh, change sex, gate, 200=acid breath, fire breath, frost breath, gas breath,
                    lightning breath"""));

    /** Indexed by the position of an E reset. */
    private static final List<WearSlot> POSITIONS = List.of(
            WearSlot.LIGHT,
            WearSlot.FINGER,
            WearSlot.FINGER,
            WearSlot.NECK,
            WearSlot.NECK,
            WearSlot.BODY,
            WearSlot.HEAD,
            WearSlot.LEGS,
            WearSlot.FEET,
            WearSlot.HANDS,
            WearSlot.ARMS,
            WearSlot.SHIELD,
            WearSlot.ABOUT,
            WearSlot.WAIST,
            WearSlot.WRIST,
            WearSlot.WRIST,
            WearSlot.WIELD,
            WearSlot.HOLD,
            WearSlot.FLOAT);

    /** Indexed by wear bit, from bit 1. */
    private static final List<WearSlot> WEAR_BITS = List.of(
            WearSlot.FINGER,
            WearSlot.NECK,
            WearSlot.BODY,
            WearSlot.HEAD,
            WearSlot.LEGS,
            WearSlot.FEET,
            WearSlot.HANDS,
            WearSlot.ARMS,
            WearSlot.SHIELD,
            WearSlot.ABOUT,
            WearSlot.WAIST,
            WearSlot.WRIST,
            WearSlot.WIELD,
            WearSlot.HOLD);

    private static final String TAKE_AND_SLOTS = "-" + ", -".repeat(WEAR_BITS.size());
    private static final FlagNames WEAR_FLAGS = new FlagNames(TAKE_AND_SLOTS);
    private static final FlagNames ROM_WEAR_FLAGS = new FlagNames(TAKE_AND_SLOTS + ", no-sacrifice, -");

    static Vocabulary of(Dialect dialect) {
        return dialect.isMercFamily() ? MERC : CIRCLE;
    }

    static <T> @Nullable T numbered(List<T> values, int number) {
        return number >= 0 && number < values.size() ? values.get(number) : null;
    }

    static @Nullable WearSlot position(int number) {
        return numbered(POSITIONS, number);
    }

    static List<WearSlot> slots(long wearBits, Dialect dialect) {
        List<WearSlot> slots = new ArrayList<>();
        for (int index = 0; index < WEAR_BITS.size(); index++) {
            if (Numbers.bit(wearBits, index + 1)) {
                slots.add(WEAR_BITS.get(index));
            }
        }
        if (dialect == Dialect.ROM && Numbers.bit(wearBits, 16)) {
            slots.add(WearSlot.FLOAT);
        }
        return slots;
    }

    static @Nullable ExitDirection direction(int number, Dialect dialect) {
        return dialect.isMercFamily() && number > 5 ? null : numbered(List.of(ExitDirection.values()), number);
    }

    static Room.Sector sector(int number, Dialect dialect) {
        return switch (number) {
            case 1 -> Room.Sector.CITY;
            case 2 -> Room.Sector.FIELD;
            case 3 -> Room.Sector.FOREST;
            case 4 -> Room.Sector.HILLS;
            case 5 -> Room.Sector.MOUNTAIN;
            case 6 -> Room.Sector.SHALLOW_WATER;
            case 7 -> Room.Sector.DEEP_WATER;
            case 8 -> dialect.isMercFamily() ? Room.Sector.UNDERWATER : Room.Sector.AIR;
            case 9 -> dialect.isMercFamily() ? Room.Sector.AIR : Room.Sector.UNDERWATER;
            case 10 -> Room.Sector.DESERT;
            default -> Room.Sector.INSIDE;
        };
    }

    /** An item's extra flags, with those of its wear bits that name no slot. */
    static Set<String> itemFlags(long[] extra, long[] wear, Dialect dialect) {
        Set<String> flags = new TreeSet<>(of(dialect).itemFlags().ofBits(extra));
        for (String bit : (dialect == Dialect.ROM ? ROM_WEAR_FLAGS : WEAR_FLAGS).ofBits(wear)) {
            flags.add(bit.startsWith("bit-") ? "wear-" + bit : bit);
        }
        return Collections.unmodifiableSet(flags);
    }

    String itemType(int number) {
        return itemTypes.of(number, number == 0 ? "other" : "type " + number);
    }

    void apply(int stat, int amount, List<Item.Apply> into) {
        if (stat != 0 && amount != 0) {
            into.add(new Item.Apply(applies.of(stat, "stat " + stat), amount));
        }
    }
}
