package rowan.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rowan.areas.AreaWorld;
import rowan.areas.Item;
import rowan.areas.ItemKind;
import rowan.areas.Mobile;
import rowan.areas.Origin;
import rowan.areas.Reset;
import rowan.areas.Slot;
import rowan.areas.Zone;

/** Runs every zone's resets once, as a server does when it boots, and keeps what they load. */
final class Population {
    /** Things in one creature or container, and containers in one another. */
    private static final int MAX_HELD = 100;

    private static final int MAX_DEPTH = 8;

    private final Atlas atlas;
    private final Findings findings;
    private final Set<Integer> keepers = new HashSet<>();
    private final Map<String, List<Creature>> creatures = new HashMap<>();
    private final Map<String, List<Lying>> lying = new HashMap<>();
    private final Map<Integer, List<Item>> wares = new HashMap<>();
    private final Map<Integer, Item> weapons = new HashMap<>();
    private final Map<Integer, Integer> mobilesLoaded = new HashMap<>();
    private final Map<Integer, Integer> itemsLoaded = new HashMap<>();
    private final Map<Integer, Thing> lastCopies = new HashMap<>();
    private @Nullable Creature lastCreature;

    record Thing(Item item, int depth, List<Thing> contents) {}

    record Lying(Thing thing, int room) {}

    record Creature(Mobile mobile, int room, List<Thing> carried, List<Thing> equipped) {}

    Population(AreaWorld world, Atlas atlas, Findings findings) {
        this.atlas = atlas;
        this.findings = findings;
        world.zones().forEach(zone -> zone.shops().forEach(shop -> keepers.add(shop.keeper())));
        for (Zone zone : world.zones()) {
            creatures.put(zone.id(), new ArrayList<>());
            lying.put(zone.id(), new ArrayList<>());
            lastCreature = null;
            zone.resets().forEach(reset -> run(zone, reset.origin(), reset.action()));
        }
    }

    List<Creature> creatures(Zone zone) {
        return Objects.requireNonNull(creatures.get(zone.id()));
    }

    List<Lying> lying(Zone zone) {
        return Objects.requireNonNull(lying.get(zone.id()));
    }

    /** What resets give a shopkeeper, which is for sale. */
    List<Item> givenTo(Mobile keeper) {
        return wares.getOrDefault(keeper.vnum(), List.of());
    }

    boolean hasSeveral(Mobile mobile) {
        return mobilesLoaded.getOrDefault(mobile.vnum(), 0) > 1;
    }

    @Nullable
    Item usualWeapon(Mobile mobile) {
        return weapons.get(mobile.vnum());
    }

    private void run(Zone zone, Origin origin, Reset.Action action) {
        if (action instanceof Reset.LoadMobile load) {
            lastCreature = load(origin, load);
            if (lastCreature != null) {
                creatures(zone).add(lastCreature);
            }
        } else if (action instanceof Reset.LoadItem load) {
            Integer room = load.room();
            Thing thing = make(origin, load.item(), load.max(), 0);
            if (room == null) {
                findings.lack(origin, "reset", "object loaded nowhere");
            } else if (isKnown(origin, atlas.room(room), "room", room) && thing != null) {
                lying(zone).add(new Lying(thing, room));
            }
        } else if (action instanceof Reset.Give give) {
            give(origin, make(origin, give.item(), give.max(), 0), null);
        } else if (action instanceof Reset.Equip equip) {
            give(origin, make(origin, equip.item(), equip.max(), 0), equip.slot());
        } else if (action instanceof Reset.Put put) {
            put(origin, put);
        } else if (action instanceof Reset.RemoveItem) {
            findings.lack(origin, "reset", "removal of an object");
        } else if (action instanceof Reset.ShuffleExits) {
            findings.lack(origin, "reset", "shuffling of exits");
        }
    }

    private @Nullable Creature load(Origin origin, Reset.LoadMobile load) {
        Mobile mobile = atlas.mobile(load.mobile());
        if (!isKnown(origin, mobile, "mobile", load.mobile())
                || !isKnown(origin, atlas.room(load.room()), "room", load.room())
                || mobile == null) {
            return null;
        }
        Integer max = load.max();
        if (max != null && mobilesLoaded.getOrDefault(load.mobile(), 0) >= max) {
            findings.lack(origin, "reset", "mobile beyond its own limit");
            return null;
        }
        mobilesLoaded.merge(load.mobile(), 1, Integer::sum);
        return new Creature(mobile, load.room(), new ArrayList<>(), new ArrayList<>());
    }

    private @Nullable Thing make(Origin origin, int vnum, @Nullable Integer max, int depth) {
        Item item = atlas.item(vnum);
        if (!isKnown(origin, item, "object", vnum) || item == null) {
            return null;
        }
        int copies = itemsLoaded.merge(vnum, 1, Integer::sum);
        if (max != null && copies > max) {
            findings.lack(origin, "limit on the copies of an object", "object " + vnum);
        }
        Thing thing = new Thing(item, depth, new ArrayList<>());
        lastCopies.put(vnum, thing);
        return thing;
    }

    private void give(Origin origin, @Nullable Thing thing, @Nullable Slot slot) {
        Creature creature = lastCreature;
        if (thing == null) {
            return;
        } else if (creature == null) {
            findings.lack(origin, "reset", "gear for a mobile that is not loaded");
            return;
        }
        int vnum = creature.mobile().vnum();
        if (slot == null && keepers.contains(vnum)) {
            wares.computeIfAbsent(vnum, any -> new ArrayList<>()).add(thing.item());
        } else {
            add(origin, slot == null ? creature.carried() : creature.equipped(), thing);
        }
        if (slot == Slot.WIELD && thing.item().kind() instanceof ItemKind.Weapon) {
            weapons.putIfAbsent(vnum, thing.item());
        }
    }

    private void put(Origin origin, Reset.Put put) {
        Thing container = lastCopies.get(put.container());
        if (!isKnown(origin, atlas.item(put.container()), "object", put.container())) {
            return;
        } else if (container == null || container.depth() >= MAX_DEPTH) {
            String why = container == null ? "no earlier reset loads" : "is already " + MAX_DEPTH + " containers deep";
            findings.warn(origin, "the reset fills object " + put.container() + ", which " + why);
            return;
        }
        for (int i = 0; i < Math.min(put.count(), MAX_HELD + 1); i++) {
            Thing thing = make(origin, put.item(), put.max(), container.depth() + 1);
            if (thing != null) {
                add(origin, container.contents(), thing);
            }
        }
    }

    private void add(Origin origin, List<Thing> held, Thing thing) {
        if (held.size() < MAX_HELD) {
            held.add(thing);
        } else {
            findings.warn(origin, "the reset is left out, as one holder is given at most " + MAX_HELD + " things");
        }
    }

    private boolean isKnown(Origin origin, @Nullable Object found, String what, int vnum) {
        if (found == null) {
            findings.warn(origin, "the reset names " + what + " " + vnum + ", which is outside the import");
        }
        return found != null;
    }
}
