package rowan.importing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import rowan.areas.Item;
import rowan.areas.ItemKind;
import rowan.areas.Mobile;

/** A Merc object has no level until a reset loads it, and its strength and cost follow from that level. */
final class MercLevels {
    private static final int HERO_LEVEL = 36;

    private final VnumIndex vnums;
    private final Map<Integer, SortedMap<Integer, Item>> loaded = new HashMap<>();

    MercLevels(VnumIndex vnums) {
        this.vnums = vnums;
    }

    /** The level of a mobile's gear, and of the objects that later resets leave in rooms. */
    static int after(Mobile mobile) {
        return Balance.within(mobile.level() - 2.0, 0, HERO_LEVEL);
    }

    /** The middle of the range that Merc rolls for a shopkeeper's goods. */
    static int inShop(ItemKind kind) {
        if (kind instanceof ItemKind.Dose dose) {
            return dose.type().equals("scroll") ? 10 : 5;
        } else if (kind instanceof ItemKind.Charged charged) {
            return charged.type().equals("wand") ? 15 : 20;
        }
        return kind instanceof ItemKind.Weapon || kind instanceof ItemKind.Armour ? 10 : 0;
    }

    /** An item of another dialect is returned as it is. */
    Item load(Item item, int level) {
        return item.level() != null
                ? item
                : loaded.computeIfAbsent(item.vnum(), any -> new TreeMap<>())
                        .computeIfAbsent(level, any -> at(item, level));
    }

    /** The item at each level at which it is loaded, lowest first. There is always one. */
    List<Item> versions(Item item) {
        SortedMap<Integer, Item> versions = loaded.get(item.vnum());
        return versions == null ? List.of(item.level() == null ? at(item, 0) : item) : List.copyOf(versions.values());
    }

    String prefab(Item version) {
        String plain = vnums.itemPrefab(version.vnum());
        return version.level() == null || versions(version).size() == 1 ? plain : plain + "-level-" + version.level();
    }

    /** A cost or an amount of money that the file gives is kept. */
    private static Item at(Item item, int level) {
        int worth = 10 * Math.max(1, level * level);
        boolean isUnsetMoney = item.kind() instanceof ItemKind.Money money && money.coins() <= 0;
        return item.loadedAs(
                isUnsetMoney ? new ItemKind.Money(worth) : item.kind(),
                level,
                item.cost() == 0 && item.takeable() ? worth : item.cost());
    }
}
