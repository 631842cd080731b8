package rowan.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rowan.areas.Item;
import rowan.areas.ItemKind;
import rowan.areas.WearSlot;
import rowan.areas.Zone;

/**
 * Writes what a zone's resets load. Most become spawners. What has a state to put back, such as a lid or contents,
 * becomes a keyed thing, which the zone's reset restores.
 */
final class Spawners {
    private static final int MAX_POPULATION = 1000;
    private static final int LONGEST_WAIT_FOR_A_CREATURE_MINUTES = 5;

    private final Zone zone;
    private final VnumIndex vnums;
    private final Findings findings;
    private final ResetSimulation simulation;
    private final Reachability reachability;
    private final SqlScript script;
    private final Map<String, Integer> keysUsed = new HashMap<>();
    private final Map<Spawner, Integer> spawners = new LinkedHashMap<>();

    private record Spawner(
            String key, List<String> prefabs, int room, int minutes, List<String> carrying, List<String> wearing) {}

    Spawners(
            Zone zone,
            VnumIndex vnums,
            Findings findings,
            ResetSimulation simulation,
            Reachability reachability,
            SqlScript script) {
        this.zone = zone;
        this.vnums = vnums;
        this.findings = findings;
        this.simulation = simulation;
        this.reachability = reachability;
        this.script = script;
    }

    void write() {
        script.section("Resets");
        simulation.roomItems(zone).forEach(this::add);
        simulation.creatures(zone).forEach(this::add);
        spawners.forEach((spawner, count) -> script.call(
                "spawner",
                key(spawner.key()),
                spawner.prefabs(),
                vnums.roomKey(spawner.room()),
                SqlScript.named(
                        "population",
                        count > 1 ? findings.clamp(zone.origin(), "population", count, 1, MAX_POPULATION) : null),
                SqlScript.named(
                        "delay", zone.resetMode() == Zone.ResetMode.NEVER ? "1 year" : spawner.minutes() + " minutes"),
                SqlScript.named("carrying", spawner.carrying()),
                SqlScript.named("wearing", spawner.wearing())));
    }

    private void add(ResetSimulation.RoomItem roomItem) {
        Item item = roomItem.thing().item();
        String room = vnums.roomKey(roomItem.room());
        if (item.kind() instanceof ItemKind.Portal portal) {
            writePortal(item, place(roomItem.thing(), roomItem.room(), room), roomItem.room(), portal.room());
        } else if (item.kind() instanceof ItemKind.Container
                || Items.isBoard(item)
                || !roomItem.thing().contents().isEmpty()) {
            place(roomItem.thing(), roomItem.room(), room);
        } else {
            String key = roomItem.room() + "-obj-" + item.vnum();
            List<String> prefabs = List.of(simulation.prefab(item));
            spawners.merge(
                    new Spawner(key, prefabs, roomItem.room(), Rooms.resetMinutes(zone), List.of(), List.of()),
                    1,
                    Integer::sum);
        }
    }

    private String place(ResetSimulation.Thing thing, int room, String holder) {
        int vnum = thing.item().vnum();
        String key = key(room + "-obj-" + vnum);
        script.call(
                "thing",
                key,
                SqlScript.named("place", holder),
                SqlScript.named("prefabs", List.of(simulation.prefab(thing.item()))));
        if (!thing.contents().isEmpty() && !(thing.item().kind() instanceof ItemKind.Container)) {
            script.call("attach", key, "container");
        }
        thing.contents().forEach(inside -> place(inside, room, key));
        return key;
    }

    private void writePortal(Item item, String key, int from, int target) {
        String room = vnums.roomKey(from);
        if (vnums.room(target) == null) {
            findings.warn(item.origin(), "the portal leads to room " + target + ", which is outside the import");
            return;
        }
        int number = keysUsed.merge(room + ":portal", 1, Integer::sum);
        String way = number == 1 ? "portal" : "portal" + number;
        script.call("exit", room, way, vnums.roomKey(target), SqlScript.named("two_way", false));
        Json portal = Json.of("door_id", key);
        script.call(
                "attach",
                room + ":" + way,
                "portal",
                vnums.entersClosedZone(from, target) ? portal.with("is_enabled", false) : portal);
        reachability.addWay(from, target, null);
        findings.unsupportedIf(item.takeable(), item.origin(), "use of an object", "carried portal");
    }

    /** A creature's numbers already allow for its gear, so the gear must not change its difficulty. */
    private void add(ResetSimulation.Creature creature) {
        int ownDamage = Balance.fighter(creature.mobile()).damage();
        List<String> carrying =
                new ArrayList<>(creature.carried().stream().map(this::prefab).toList());
        List<String> wearing = new ArrayList<>();
        Set<String> slots = new HashSet<>();
        int armour = 0;
        for (ResetSimulation.Worn worn : creature.equipped()) {
            Item item = worn.thing().item();
            String prefab = prefab(worn.thing());
            Integer damage = Items.damage(item);
            WearSlot slot = damage == null ? Items.wornOn(item) : WearSlot.WIELD;
            String second = slot == null ? null : GearRules.secondSlotName(slot);
            boolean suits = damage == null || Math.abs(damage - ownDamage) <= 1;
            if (slot != null && suits && slots.add(GearRules.slotName(slot))) {
                wearing.add(prefab);
                armour += Items.armour(item);
            } else if (second != null && slots.add(second)) {
                wearing.add(inSlot(prefab, second));
                armour += Items.armour(item);
            } else {
                carrying.add(prefab);
                findings.unsupported(worn.origin(), "gear that is carried and not worn", EntityNames.of(worn.slot()));
            }
        }
        List<String> prefabs =
                new ArrayList<>(List.of(vnums.mobilePrefab(creature.mobile().vnum())));
        if (armour != 0) {
            prefabs.add(armourOffset(armour));
        }
        int minutes = Math.min(Rooms.resetMinutes(zone), LONGEST_WAIT_FOR_A_CREATURE_MINUTES);
        String key = creature.room() + "-mob-" + creature.mobile().vnum();
        spawners.merge(new Spawner(key, prefabs, creature.room(), minutes, carrying, wearing), 1, Integer::sum);
    }

    private String inSlot(String plain, String slot) {
        String prefab = plain + "-second";
        if (script.isFirstUseOf(prefab)) {
            script.call(
                    "prefab",
                    prefab,
                    Json.of("wearable", Json.of("slot", slot)),
                    SqlScript.named("includes", List.of(plain)));
        }
        return prefab;
    }

    private String armourOffset(int armour) {
        String prefab = vnums.prefixed((armour > 0 ? "less" : "more") + "-armour-" + Math.abs(armour));
        if (script.isFirstUseOf(prefab)) {
            script.comment("Offsets worn armour, which a creature's health already allows for.");
            script.call("prefab", prefab, Json.of("armour", Json.of("armour", -armour)));
        }
        return prefab;
    }

    /** Gear that holds something has a prefab of its own. */
    private String prefab(ResetSimulation.Thing thing) {
        String plain = simulation.prefab(thing.item());
        if (thing.contents().isEmpty()) {
            return plain;
        }
        Json parts = Json.of(
                "contents",
                Json.of("things", thing.contents().stream().map(this::prefab).toList()));
        parts.tag("container", !(thing.item().kind() instanceof ItemKind.Container));
        String filled = key("filled-" + thing.item().vnum()).replace('/', '-');
        script.call("prefab", filled, parts, SqlScript.named("includes", List.of(plain)));
        return filled;
    }

    /** Keys are made of vnums, so that they stay the same when other resets are added or taken away. */
    private String key(String name) {
        int number = keysUsed.merge(name, 1, Integer::sum);
        return vnums.zoneKey(zone) + "/" + name + (number == 1 ? "" : "-" + number);
    }
}
