package rowan.importing;

import java.util.ArrayList;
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
import rowan.areas.SourceLocation;
import rowan.areas.WearSlot;
import rowan.areas.Zone;

/** Writes a zone's objects as prefabs. */
record Items(VnumIndex vnums, Findings findings, MercLevels levels) {
    /** The default of the combat rules. */
    private static final int HIGHEST_CHARACTER_LEVEL = 50;

    private static final int MAX_SIZE = 200;
    private static final int MAX_CAPACITY = 10_000;
    private static final int MAX_PORTIONS = 50;
    private static final Set<String> PLAIN_TYPES = Set.of(
            "key", "treasure", "trash", "furniture", "note", "clothing", "gem", "jewelry", "other", "worn", "map");
    private static final List<String> WEAPON_NOUNS = List.of(
            "sword", "dagger", "axe", "mace", "club", "spear", "staff", "whip", "flail", "hammer", "knife", "blade");

    void write(Zone zone, SqlScript script) {
        script.section("Objects");
        zone.items().forEach(item -> write(item, new Prose(zone.dialect()), script));
    }

    static String typeDefinedIn(SqlScript script, VnumIndex vnums, String type) {
        String prefab = vnums.typePrefab(type);
        if (script.isFirstUseOf(prefab)) {
            script.call("prefab", prefab, new Json());
        }
        return prefab;
    }

    /** The original servers know their boards by vnum, so only the name can tell. */
    static boolean isBoard(Item item) {
        List<String> words = EntityNames.keywords(item.keywords() + " " + item.name());
        return !item.takeable() && words.contains("board") && (words.contains("bulletin") || words.contains("notice"));
    }

    /** Null if the item is not a weapon. */
    static @Nullable Integer damage(Item item) {
        return item.kind() instanceof ItemKind.Weapon weapon
                ? Balance.within(unboundedDamage(item, weapon), 1, Balance.MAX_DAMAGE)
                : null;
    }

    /** Negative if the item makes its wearer easier to hurt. */
    static int armour(Item item) {
        WearSlot slot = wornOn(item);
        return slot == null ? 0 : Balance.within(unboundedArmour(item, slot), -Balance.MAX_ARMOUR, Balance.MAX_ARMOUR);
    }

    /** Null for a weapon, which is only wielded. */
    static @Nullable WearSlot wornOn(Item item) {
        return item.kind() instanceof ItemKind.Weapon
                ? null
                : item.slots().stream()
                        .filter(slot -> slot != WearSlot.WIELD)
                        .findFirst()
                        .orElse(null);
    }

    /** What follows "your" in the message of a blow. */
    static String weaponWord(Item item) {
        List<String> words = EntityNames.keywords(item.keywords());
        return words.stream()
                .filter(word -> WEAPON_NOUNS.stream().anyMatch(word::endsWith))
                .findFirst()
                .orElse(words.isEmpty() ? "weapon" : words.get(0));
    }

    private void write(Item written, Prose prose, SqlScript script) {
        script.gap();
        List<Item> versions = levels.versions(written);
        Item item = versions.get(0);
        String name = EntityNames.of(prose.line(item.name()), "a thing");
        // Otherwise a shop would list several drinks, each as "a bottle".
        if (item.kind() instanceof ItemKind.Drink drink
                && !drink.fountain()
                && drink.contents() > 0
                && name.matches("an? (bottle|cup|glass|mug|barrel|flask|jug|keg)")) {
            name = EntityNames.of(name + " of " + prose.line(drink.liquid()), name);
        }
        String roomLine = prose.styledLine(item.roomLine());
        Json parts = EntityNames.components(
                Json.of("name", name), EntityNames.keywords(prose.line(item.keywords())), roomLine);
        addTexts(item, name, prose, parts);
        parts.tag("scenery", roomLine.isEmpty() && !item.takeable());
        parts.tag("takeable", item.takeable()).tag("board", isBoard(item));
        int size =
                item.takeable() ? findings.clamp(item.origin(), "size", Balance.size(item.pounds()), 1, MAX_SIZE) : 1;
        if (size > 1) {
            parts.with("containable", Json.of("size", size));
        }
        addWorth(item, parts);
        addFighting(item, parts, false);
        String type = addUse(item, parts, script);
        findings.unsupportedFlags(item.origin(), "object flag", item.flags(), Set.of("no-sell"));
        findings.unsupportedIf(level(written) > 1 && !isGear(item), item.origin(), "level of an object", type);
        GearRules rules = new GearRules(vnums, script);
        List<String> includes = new ArrayList<>(List.of(typeDefinedIn(script, vnums, type)));
        WearSlot slot = wornOn(item);
        String second = slot == null ? null : GearRules.secondSlotName(slot);
        if (slot != null && second != null) {
            includes.add(rules.eitherSlot(slot, second));
        }
        String prefab = vnums.itemPrefab(item.vnum());
        if (versions.size() == 1) {
            script.call("prefab", prefab, parts, SqlScript.named("includes", withLevel(includes, item, rules)));
            return;
        }
        script.call("prefab", prefab, parts, SqlScript.named("includes", includes));
        for (Item version : versions) {
            Json own = new Json();
            addWorth(version, own);
            addFighting(version, own, armour(item) != 0);
            List<String> layers = withLevel(List.of(prefab), version, rules);
            script.call("prefab", levels.prefab(version), own, SqlScript.named("includes", layers));
        }
    }

    private List<String> withLevel(List<String> includes, Item item, GearRules rules) {
        if (level(item) <= 1 || !isGear(item)) {
            return includes;
        }
        int level = findings.clamp(item.origin(), "level", level(item), 1, Balance.MAX_LEVEL);
        findings.unsupportedIf(
                level > HIGHEST_CHARACTER_LEVEL,
                item.origin(),
                "level of an object",
                "above " + HIGHEST_CHARACTER_LEVEL);
        return Stream.concat(includes.stream(), Stream.of(rules.leastLevel(level)))
                .toList();
    }

    private void addWorth(Item item, Json parts) {
        int cost = findings.clamp(item.origin(), "cost", item.cost(), 0, Balance.MAX_COINS);
        if (item.kind() instanceof ItemKind.Money money) {
            parts.with(
                    "pile",
                    Json.of("coins", findings.clamp(item.origin(), "coins", money.coins(), 1, Balance.MAX_COINS)));
        } else if (cost > 0 && !item.flags().contains("no-sell")) {
            parts.with("valuable", Json.of("value", cost));
        }
    }

    /** The dialects read a thing by looking at it, so one that may be a sign or a letter is made readable. */
    private void addTexts(Item item, String name, Prose prose, Json parts) {
        boolean isNote = item.kind().equals(new ItemKind.Plain("note"));
        findings.unsupportedIf(!isNote && !item.text().isBlank(), item.origin(), "object setting", "action text");
        List<String> known = EntityNames.keywords(prose.line(item.keywords() + " " + item.name()));
        item.extras().stream()
                .flatMap(extra -> EntityNames.keywords(prose.line(extra.keywords())).stream())
                .filter(word -> !known.contains(word))
                .forEach(word -> findings.unsupported(item.origin(), "keyword of an extra description", word));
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
            findings.unsupported(item.origin(), "directions for another server's board", name);
        } else if (!text.isEmpty()) {
            parts.text(mayBeWriting ? "readable" : "description", text);
        } else if (item.takeable()) {
            // Otherwise looking at it would show its room line, even while it is carried.
            parts.text("description", ColourCodes.tagged("You see " + name + "."));
        }
    }

    private void addFighting(Item item, Json parts, boolean replacesArmour) {
        SourceLocation origin = item.origin();
        WearSlot slot = wornOn(item);
        Set<String> imported = Set.of();
        if (item.kind() instanceof ItemKind.Weapon weapon) {
            int damage = findings.clamp(origin, "damage", unboundedDamage(item, weapon), 1, Balance.MAX_DAMAGE);
            Json fields = Json.of("weapon", weaponWord(item)).with("damage", damage);
            int accuracy = findings.clamp(origin, "accuracy", 2 * applied(item, "hitroll"), -20, 15);
            parts.with("weapon", accuracy == 0 ? fields : fields.with("accuracy", accuracy / 100.0));
            findings.unsupportedIf(!weapon.attack().equals("hit"), origin, "object setting", "kind of blow");
            findings.unsupportedIf(
                    !item.slots().contains(WearSlot.WIELD), origin, "object setting", "weapon that is not wielded");
            imported = Set.of("hitroll", "damroll");
        } else if (slot != null) {
            parts.with("wearable", Json.of("slot", GearRules.slotName(slot)));
            findings.unsupportedIf(
                    protection(item) > Balance.mostProtection(slot), origin, "number out of range", "armour");
            int armour = findings.clamp(
                    origin, "armour", unboundedArmour(item, slot), -Balance.MAX_ARMOUR, Balance.MAX_ARMOUR);
            if (armour != 0 || replacesArmour) {
                parts.with("armour", Json.of("armour", armour));
            }
            boolean protects = item.kind() instanceof ItemKind.Armour || applied(item, "armour") != 0;
            findings.unsupportedIf(armour == 0 && protects, origin, "armour too slight to count", EntityNames.of(slot));
            imported = Set.of("armour");
        } else if (item.kind() instanceof ItemKind.Armour) {
            findings.unsupported(origin, "object setting", "armour that is not worn");
        }
        WearSlot used = item.kind() instanceof ItemKind.Weapon ? WearSlot.WIELD : slot;
        item.slots().stream()
                .filter(other -> other != used)
                .forEach(other ->
                        findings.unsupported(origin, "further place to wear an object", EntityNames.of(other)));
        Set<String> stats = item.applies().stream().map(Item.Apply::stat).collect(Collectors.toSet());
        findings.unsupportedFlags(origin, "bonus from an object", stats, imported);
    }

    /** Returns the type by which shops know it. */
    private String addUse(Item item, Json parts, SqlScript script) {
        ItemKind kind = item.kind();
        if (kind instanceof ItemKind.Light light) {
            parts.tag("light", light.hours() != 0);
            if (light.hours() > 0) {
                findings.unsupported(item.origin(), "burning out of a light", "light");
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
            parts.with("drinkable", drinkable(item, drink));
            addPotency(item, drink.poisoned() ? List.of("poison") : List.of(), 0, parts, script);
            return drink.fountain() ? "fountain" : "drink";
        } else if (kind instanceof ItemKind.Food food) {
            parts.tag("eatable", true);
            findings.unsupportedIf(food.hours() != 0, item.origin(), "object setting", "hours of food");
            addPotency(item, food.poisoned() ? List.of("poison") : List.of(), 0, parts, script);
            return "food";
        } else if (kind instanceof ItemKind.Money) {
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
            findings.unsupported(item.origin(), "use of an object", type);
        }
        return type;
    }

    private void addContainer(Item item, ItemKind.Container container, Json parts) {
        double capacity = Math.max(5, Balance.size(container.pounds()));
        parts.with(
                "container", Json.of("capacity", findings.clamp(item.origin(), "capacity", capacity, 1, MAX_CAPACITY)));
        findings.unsupportedIf(
                !container.closable() && (container.closed() || container.locked()),
                item.origin(),
                "object setting",
                "shut with no lid");
        if (container.closable()) {
            parts.with("openable", Json.of("is_open", !container.closed() && !container.locked()));
            new Lock(container.key(), container.locked(), container.pickproof())
                    .component(item.origin(), vnums.itemPrefab(item.vnum()), vnums, findings)
                    .ifPresent(lock -> parts.with("lockable", lock));
        }
    }

    private void addPotency(Item item, List<String> spells, int level, Json parts, SqlScript script) {
        Json potency = Spells.potency(spells, level, item.origin(), findings, script);
        if (!potency.isEmpty()) {
            parts.with("potency", potency);
        }
    }

    private Json drinkable(Item item, ItemKind.Drink drink) {
        Json drinkable = Json.of("liquid", drink.liquid());
        if (drink.fountain() || drink.capacity() < 0) {
            return drinkable.with("portions", null);
        }
        int capacity = findings.clamp(item.origin(), "portions", Math.max(1, drink.capacity() / 4.0), 1, MAX_PORTIONS);
        int portions = drink.contents() <= 0
                ? 0
                : findings.clamp(item.origin(), "portions", Math.max(1, drink.contents() / 4.0), 1, capacity);
        return drinkable.with("capacity", capacity).with("portions", portions);
    }

    private static boolean isGear(Item item) {
        return item.kind() instanceof ItemKind.Weapon || wornOn(item) != null;
    }

    static int level(Item item) {
        return Objects.requireNonNullElse(item.level(), 0);
    }

    private static double unboundedDamage(Item item, ItemKind.Weapon weapon) {
        Dice dice = weapon.damage();
        return Balance.weapon((dice == null ? 4 + level(item) / 2.0 : dice.mean()) + applied(item, "damroll"));
    }

    private static double unboundedArmour(Item item, WearSlot slot) {
        int protection = Math.min(protection(item), Balance.mostProtection(slot));
        return Balance.armour(protection, applied(item, "armour"), slot);
    }

    private static int protection(Item item) {
        return item.kind() instanceof ItemKind.Armour armour
                ? Objects.requireNonNullElse(armour.protection(), 2 + level(item) / 4)
                : 0;
    }

    private static double applied(Item item, String stat) {
        return item.applies().stream()
                .filter(apply -> apply.stat().equals(stat))
                .mapToDouble(Item.Apply::amount)
                .sum();
    }
}
