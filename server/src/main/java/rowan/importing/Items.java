package rowan.importing;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rowan.areas.Dice;
import rowan.areas.Extra;
import rowan.areas.Item;
import rowan.areas.ItemKind;
import rowan.areas.Slot;
import rowan.areas.Zone;

/** Writes a zone's objects as prefabs. */
record Items(Atlas atlas, Findings findings) {
    private static final Set<String> PLAIN_TYPES = Set.of(
            "key", "treasure", "trash", "furniture", "note", "clothing", "gem", "jewelry", "other", "worn", "map");
    private static final List<String> WEAPON_NOUNS = List.of(
            "sword", "dagger", "axe", "mace", "club", "spear", "staff", "whip", "flail", "hammer", "knife", "blade");

    void write(Zone zone, Script script) {
        script.section("Objects");
        zone.items().forEach(item -> write(item, new Prose(zone.dialect()), script));
    }

    static String typeDefinedIn(Script script, Atlas atlas, String type) {
        String prefab = atlas.typePrefab(type);
        if (script.isFirstUseOf(prefab)) {
            script.call("prefab", prefab, new Json());
        }
        return prefab;
    }

    /** The original servers know their boards by vnum, so only the name can tell. */
    static boolean isBoard(Item item) {
        List<String> words = Names.keywords(item.keywords() + " " + item.name());
        return !item.takeable() && words.contains("board") && (words.contains("bulletin") || words.contains("notice"));
    }

    /** Null for what is no weapon. */
    static @Nullable Integer damage(Item item) {
        if (!(item.kind() instanceof ItemKind.Weapon weapon)) {
            return null;
        }
        Dice dice = weapon.damage();
        return Balance.weapon((dice == null ? 4 + item.level() / 2.0 : dice.mean()) + applied(item, "damroll"));
    }

    static int armour(Item item) {
        double protection = -applied(item, "armour") / 2;
        if (item.kind() instanceof ItemKind.Armour armour) {
            protection += Objects.requireNonNullElse(armour.protection(), 3 + item.level() / 4);
        }
        Slot slot = wornOn(item);
        return slot == null ? 0 : Balance.armour(protection, slot);
    }

    static @Nullable Slot wornOn(Item item) {
        boolean isHeld = item.kind() instanceof ItemKind.Armour;
        return item.slots().stream()
                .filter(slot -> slot != Slot.WIELD && slot != Slot.LIGHT && (slot != Slot.HOLD || isHeld))
                .findFirst()
                .orElse(null);
    }

    /** What follows "your" in the message of a blow. */
    static String weaponWord(Item item) {
        List<String> words = Names.keywords(item.keywords());
        return words.stream()
                .filter(word -> WEAPON_NOUNS.stream().anyMatch(word::endsWith))
                .findFirst()
                .orElse(words.isEmpty() ? "weapon" : words.get(0));
    }

    private void write(Item item, Prose prose, Script script) {
        script.gap();
        String name = Names.of(prose.line(item.name()), "a thing");
        // Otherwise a tavern would list "a bottle" three times over.
        if (item.kind() instanceof ItemKind.Drink drink
                && !drink.fountain()
                && drink.contents() > 0
                && name.matches("an? (bottle|cup|glass|mug|barrel|flask|jug|keg)")) {
            name = Names.of(name + " of " + prose.line(drink.liquid()), name);
        }
        String roomLine = prose.styledLine(item.roomLine());
        Json parts = Names.components(Json.of("name", name), Names.keywords(prose.line(item.keywords())), roomLine);
        addTexts(item, name, prose, parts);
        parts.tag("scenery", roomLine.isEmpty() && !item.takeable());
        parts.tag("takeable", item.takeable()).tag("board", isBoard(item));
        if (item.takeable() && Balance.size(item.pounds()) > 1) {
            parts.with("containable", Json.of("size", Math.min(200, Balance.size(item.pounds()))));
        }
        if (item.cost() > 0 && !item.flags().contains("no-sell") && !(item.kind() instanceof ItemKind.Money)) {
            parts.with("valuable", Json.of("value", item.cost()));
        }
        addFighting(item, parts);
        String type = addUse(item, parts, script);
        findings.lackOthers(item.origin(), "object flag", item.flags(), Set.of("no-sell"));
        List<String> includes = List.of(typeDefinedIn(script, atlas, type));
        script.call("prefab", atlas.itemPrefab(item.vnum()), parts, Script.named("includes", includes));
    }

    /** The dialects read a thing by looking at it, so one that may be a sign or a letter is made readable. */
    private void addTexts(Item item, String name, Prose prose, Json parts) {
        boolean isNote = item.kind().equals(new ItemKind.Plain("note"));
        String text = Stream.concat(item.extras().stream().map(Extra::text), Stream.of(isNote ? item.text() : ""))
                .map(prose::styled)
                .filter(each -> !each.isEmpty())
                .distinct()
                .collect(Collectors.joining("\n"));
        boolean mayBeWriting = !item.takeable()
                || item.kind() instanceof ItemKind.Plain
                || item.extras().size() > 1
                || (item.kind() instanceof ItemKind.Dose dose && dose.type().equals("scroll"));
        if (!text.isEmpty() && isBoard(item)) {
            findings.lack(item.origin(), "directions for another server's board", name);
        } else if (!text.isEmpty()) {
            parts.text(mayBeWriting ? "readable" : "description", text);
        } else if (item.takeable()) {
            // Otherwise a look would find it lying on the ground, even in the hand.
            parts.text("description", Colours.tagged("You see " + name + "."));
        }
    }

    private void addFighting(Item item, Json parts) {
        Integer damage = damage(item);
        Slot slot = wornOn(item);
        if (damage != null) {
            Json weapon = Json.of("weapon", weaponWord(item)).with("damage", damage);
            int accuracy = Balance.within(2 * applied(item, "hitroll"), -20, 15);
            parts.with("weapon", accuracy == 0 ? weapon : weapon.with("accuracy", accuracy / 100.0));
        } else if (slot != null) {
            parts.with("wearable", Json.of("slot", slot == Slot.ABOUT ? "shoulders" : Names.of(slot)));
            if (armour(item) > 0) {
                parts.with("armour", Json.of("armour", armour(item)));
            } else if (item.kind() instanceof ItemKind.Armour) {
                findings.lack(item.origin(), "armour too slight to count", Names.of(slot));
            }
        }
        Set<String> stats = item.applies().stream().map(Item.Apply::stat).collect(Collectors.toSet());
        Set<String> imported = damage != null ? Set.of("hitroll", "damroll") : Set.of("armour");
        findings.lackOthers(item.origin(), "bonus from an object", stats, imported);
    }

    /** Returns the type by which shops know it. */
    private String addUse(Item item, Json parts, Script script) {
        ItemKind kind = item.kind();
        if (kind instanceof ItemKind.Light light) {
            parts.tag("light", light.hours() != 0);
            if (light.hours() > 0) {
                findings.lack(item.origin(), "burning out of a light", "light");
            }
            return "light";
        } else if (kind instanceof ItemKind.Dose dose && !dose.type().equals("scroll")) {
            boolean isPill = dose.type().equals("pill");
            parts.with(isPill ? "eatable" : "drinkable", isPill ? new Json() : Json.of("liquid", "potion"));
            addPotency(item, dose.spells(), dose.level(), parts, script);
            return dose.type();
        } else if (kind instanceof ItemKind.Container container) {
            addContainer(item, container, parts);
            return "container";
        } else if (kind instanceof ItemKind.Drink drink) {
            parts.with("drinkable", drinkable(drink));
            addPotency(item, drink.poisoned() ? List.of("poison") : List.of(), 0, parts, script);
            return drink.fountain() ? "fountain" : "drink";
        } else if (kind instanceof ItemKind.Food food) {
            parts.tag("eatable", true);
            addPotency(item, food.poisoned() ? List.of("poison") : List.of(), 0, parts, script);
            return "food";
        } else if (kind instanceof ItemKind.Money money) {
            parts.with("pile", Json.of("coins", Math.max(1, money.coins())));
            return "money";
        } else if (kind instanceof ItemKind.Weapon || kind instanceof ItemKind.Armour) {
            return kind instanceof ItemKind.Weapon ? "weapon" : "armour";
        } else if (kind instanceof ItemKind.Portal) {
            return "portal";
        }
        String type = kind instanceof ItemKind.Plain plain
                ? plain.type()
                : kind instanceof ItemKind.Charged charged ? charged.type() : "scroll";
        if (!PLAIN_TYPES.contains(type)) {
            findings.lack(item.origin(), "use of an object", type);
        }
        return type;
    }

    private void addContainer(Item item, ItemKind.Container container, Json parts) {
        parts.with("container", Json.of("capacity", Math.max(5, Balance.size(container.pounds()))));
        if (container.closable()) {
            parts.with("openable", Json.of("is_open", !container.closed() && !container.locked()));
            new Lock(container.key(), container.locked(), container.pickproof())
                    .component(item.origin(), atlas.itemPrefab(item.vnum()), atlas, findings)
                    .ifPresent(lock -> parts.with("lockable", lock));
        }
    }

    private void addPotency(Item item, List<String> spells, int level, Json parts, Script script) {
        Json potency = Spells.potency(spells, level, item.origin(), findings, script);
        if (!potency.isEmpty()) {
            parts.with("potency", potency);
        }
    }

    private static Json drinkable(ItemKind.Drink drink) {
        Json drinkable = Json.of("liquid", drink.liquid());
        if (drink.fountain() || drink.capacity() < 0) {
            return drinkable.with("portions", null);
        }
        int capacity = Balance.within(drink.capacity() / 4.0, 1, 50);
        int portions = drink.contents() <= 0 ? 0 : Balance.within(drink.contents() / 4.0, 1, capacity);
        return drinkable.with("capacity", capacity).with("portions", portions);
    }

    private static double applied(Item item, String stat) {
        return item.applies().stream()
                .filter(apply -> apply.stat().equals(stat))
                .mapToDouble(Item.Apply::amount)
                .sum();
    }
}
