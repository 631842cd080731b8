package rowan.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rowan.areas.AreaWorld;
import rowan.areas.Item;
import rowan.areas.ItemKind;
import rowan.areas.Mobile;
import rowan.areas.SourceLocation;
import rowan.areas.WearSlot;
import rowan.areas.Zone;
import rowan.areas.ZoneReset;

/**
 * Runs every zone's resets as a server does when it boots, and keeps what they load. It then repeats them, since each
 * later reset adds a mobile until its maximum is reached.
 */
final class ResetSimulation {
    /** The most items in one creature or container. */
    private static final int MAX_HELD = 100;

    private static final int MAX_DEPTH = 8;

    /** A maximum that takes more resets than this to reach is a builder's way to write "no limit". */
    private static final int MAX_ROUNDS = 20;

    /** Creatures and things that the later rounds may add to an import. */
    private static final int MAX_ADDED = 100_000;

    private final VnumIndex vnums;
    private final Findings findings;
    private final MercLevels levels;
    private final Set<Integer> keepers = new HashSet<>();
    private final Map<String, List<Creature>> creatures = new HashMap<>();
    private final Map<String, List<RoomItem>> roomItems = new HashMap<>();
    private final Map<Integer, List<Item>> wares = new HashMap<>();
    private final Map<Integer, Item> weapons = new HashMap<>();
    private final Map<Integer, Integer> mobilesLoaded = new HashMap<>();
    private final Map<Integer, Integer> mobilesAtBoot = new HashMap<>();
    private final Map<InRoom, Integer> mobilesInRooms = new HashMap<>();
    private final Map<Integer, Integer> itemsLoaded = new HashMap<>();
    private final Set<InRoom> itemsInRooms = new HashSet<>();
    private final Map<Integer, Thing> lastCopies = new HashMap<>();

    /** Why each reset that has not yet loaded anything was skipped. */
    private final Map<SourceLocation, String> skipped = new LinkedHashMap<>();

    private boolean isBoot = true;
    private @Nullable Creature lastCreature;
    private int mercLevel;
    private int added;

    record Thing(Item item, int depth, List<Thing> contents) {}

    record RoomItem(Thing thing, int room) {}

    record Worn(SourceLocation origin, Thing thing, WearSlot slot) {}

    record Creature(Mobile mobile, int room, List<Thing> carried, List<Worn> equipped) {}

    private record InRoom(int vnum, int room) {}

    ResetSimulation(AreaWorld world, VnumIndex vnums, Findings findings, MercLevels levels) {
        this.vnums = vnums;
        this.findings = findings;
        this.levels = levels;
        for (Zone zone : world.zones()) {
            zone.shops().forEach(shop -> keepers.add(shop.keeper()));
            creatures.put(zone.id(), new ArrayList<>());
            roomItems.put(zone.id(), new ArrayList<>());
        }
        world.zones().forEach(this::reset);
        mobilesAtBoot.putAll(mobilesLoaded);
        isBoot = false;
        added = 0;
        List<Zone> repeating = world.zones().stream()
                .filter(zone -> zone.resetMode() != Zone.ResetMode.NEVER)
                .toList();
        for (int round = 1; round < MAX_ROUNDS; round++) {
            lastCopies.clear();
            repeating.forEach(this::reset);
        }
        skipped.forEach((origin, why) -> findings.unsupported(origin, "reset", why));
        for (Zone zone : repeating) {
            for (ZoneReset reset : zone.resets()) {
                boolean couldLoad = reset.action() instanceof ZoneReset.LoadMobile load
                        && mobilesLoaded.containsKey(load.mobile())
                        && limitReached(load) == null;
                findings.unsupportedIf(couldLoad, reset.origin(), "reset", "further copies of a mobile");
            }
        }
    }

    /** The prefab of something that was loaded. */
    String prefab(Item item) {
        return levels.prefab(item);
    }

    List<Creature> creatures(Zone zone) {
        return Objects.requireNonNull(creatures.get(zone.id()));
    }

    List<RoomItem> roomItems(Zone zone) {
        return Objects.requireNonNull(roomItems.get(zone.id()));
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

    private void reset(Zone zone) {
        lastCreature = null;
        mercLevel = 0;
        boolean succeeded = true;
        for (ZoneReset reset : zone.resets()) {
            boolean isGear = reset.action() instanceof ZoneReset.Give || reset.action() instanceof ZoneReset.Equip;
            if (reset.conditional() && !succeeded && !(isGear && lastCreature == null)) {
                if (!isBoot) {
                    lastCreature = null;
                    continue;
                }
                // The original server would run it at a later reset. Leaving it out could make a key unobtainable.
                findings.unsupported(reset.origin(), "reset", "dependence on a command that fails");
            }
            if (reset.action() instanceof ZoneReset.Give give) {
                give(reset.origin(), give.item(), give.max(), null);
            } else if (reset.action() instanceof ZoneReset.Equip equip) {
                give(reset.origin(), equip.item(), equip.max(), equip.slot());
            } else {
                succeeded = run(zone, reset.origin(), reset.action());
            }
        }
    }

    /** What is outside the import counts as loaded, as it would be in the whole world. */
    private boolean run(Zone zone, SourceLocation origin, ZoneReset.Action action) {
        if (action instanceof ZoneReset.LoadMobile load) {
            lastCreature = load(origin, load);
            if (lastCreature == null) {
                return isBoot && (vnums.mobile(load.mobile()) == null || vnums.room(load.room()) == null);
            }
            creatures(zone).add(lastCreature);
            skipped.remove(origin);
        } else if (action instanceof ZoneReset.LoadItem load) {
            return isBoot && place(zone, origin, load);
        } else if (action instanceof ZoneReset.Put put) {
            return put(zone, origin, put);
        } else if (action instanceof ZoneReset.RemoveItem) {
            findings.unsupported(origin, "reset", "removal of an object");
        } else if (action instanceof ZoneReset.ShuffleExits) {
            findings.unsupported(origin, "reset", "shuffling of exits");
        }
        return true;
    }

    private @Nullable Creature load(SourceLocation origin, ZoneReset.LoadMobile load) {
        Mobile mobile = vnums.mobile(load.mobile());
        if (!isKnown(origin, mobile, "mobile", load.mobile())
                || !isKnown(origin, vnums.room(load.room()), "room", load.room())
                || mobile == null) {
            return null;
        }
        String limit = limitReached(load);
        if (limit != null) {
            skip(origin, limit);
            return null;
        } else if (!isBoot && (added >= MAX_ADDED || !mayAddCopies(load))) {
            return null;
        }
        added++;
        mobilesLoaded.merge(load.mobile(), 1, Integer::sum);
        mobilesInRooms.merge(new InRoom(load.mobile(), load.room()), 1, Integer::sum);
        mercLevel = MercLevels.after(mobile);
        return new Creature(mobile, load.room(), new ArrayList<>(), new ArrayList<>());
    }

    private @Nullable String limitReached(ZoneReset.LoadMobile load) {
        if (hasReached(mobilesLoaded.getOrDefault(load.mobile(), 0), load.max())) {
            return "mobile beyond its own limit";
        }
        int inRoom = mobilesInRooms.getOrDefault(new InRoom(load.mobile(), load.room()), 0);
        return hasReached(inRoom, roomLimit(load)) ? "mobile beyond its room's limit" : null;
    }

    /** A wandering mobile has left its room by the next reset, so the room's limit applies only at boot. */
    private @Nullable Integer roomLimit(ZoneReset.LoadMobile load) {
        Mobile mobile = Objects.requireNonNull(vnums.mobile(load.mobile()));
        return isBoot || keepers.contains(load.mobile()) || !Mobiles.wanders(mobile) ? load.maxInRoom() : null;
    }

    /** Copies of a shopkeeper would share one stock, and only make its name ambiguous. */
    private boolean mayAddCopies(ZoneReset.LoadMobile load) {
        int most = MAX_ROUNDS * mobilesAtBoot.getOrDefault(load.mobile(), 0);
        return !keepers.contains(load.mobile())
                && (hasReached(most, load.max()) || hasReached(MAX_ROUNDS, roomLimit(load)));
    }

    private static boolean hasReached(int count, @Nullable Integer limit) {
        return limit != null && count >= limit;
    }

    private boolean place(Zone zone, SourceLocation origin, ZoneReset.LoadItem load) {
        Item item = vnums.item(load.item());
        Integer room = load.room();
        if (!isKnown(origin, item, "object", load.item()) || item == null) {
            return true;
        } else if (room != null && zone.dialect().isMercFamily() && !itemsInRooms.add(new InRoom(item.vnum(), room))) {
            return skip(origin, "object that is already there");
        }
        Thing thing = make(levels.load(item, mercLevel), load.max(), 0);
        if (room == null) {
            findings.unsupported(origin, "reset", "object loaded nowhere");
        } else if (isKnown(origin, vnums.room(room), "room", room)) {
            roomItems(zone).add(new RoomItem(thing, room));
        }
        return true;
    }

    private Thing make(Item item, @Nullable Integer max, int depth) {
        // A spawner does not count copies that players have taken, and never adds a second one.
        int copies = itemsLoaded.merge(item.vnum(), 1, Integer::sum);
        boolean isLimitLost = max != null && (item.takeable() || copies != max);
        findings.unsupportedIf(isLimitLost, item.origin(), "limit on the copies of an object", "object " + item.vnum());
        added++;
        Thing thing = new Thing(item, depth, new ArrayList<>());
        lastCopies.put(item.vnum(), thing);
        return thing;
    }

    private void give(SourceLocation origin, int vnum, @Nullable Integer max, @Nullable WearSlot slot) {
        Creature creature = lastCreature;
        Item item = vnums.item(vnum);
        if (!isKnown(origin, item, "object", vnum) || item == null) {
            return;
        } else if (creature == null) {
            findings.unsupportedIf(isBoot, origin, "reset", "gear for a mobile that is not loaded");
            return;
        }
        int holder = creature.mobile().vnum();
        boolean isKeeper = keepers.contains(holder);
        Item loaded = levels.load(item, isKeeper ? MercLevels.inShop(item.kind()) : mercLevel);
        Thing thing = make(loaded, max, 0);
        if (slot != null) {
            add(origin, creature.equipped(), new Worn(origin, thing, slot));
        } else if (isKeeper) {
            wares.computeIfAbsent(holder, any -> new ArrayList<>()).add(loaded);
            // A ware is sold empty, so a later reset that fills it gets a warning.
            lastCopies.remove(vnum);
        } else {
            add(origin, creature.carried(), thing);
        }
        if (slot == WearSlot.WIELD && item.kind() instanceof ItemKind.Weapon) {
            weapons.putIfAbsent(holder, loaded);
        }
        countPortal(origin, item);
    }

    private boolean put(Zone zone, SourceLocation origin, ZoneReset.Put put) {
        Thing container = lastCopies.get(put.container());
        Item item = vnums.item(put.item());
        if (!isKnown(origin, vnums.item(put.container()), "object", put.container())
                || !isKnown(origin, item, "object", put.item())
                || item == null) {
            return isBoot;
        } else if (container == null || container.depth() >= MAX_DEPTH) {
            String why = container == null
                    ? "no earlier reset loads, except for sale"
                    : "is already " + MAX_DEPTH + " containers deep";
            if (isBoot) {
                findings.warn(origin, "the reset fills object " + put.container() + ", which " + why);
            }
            return isBoot;
        }
        // Merc and ROM top a container up to the count.
        long present = zone.dialect().isMercFamily()
                ? container.contents().stream()
                        .filter(thing -> thing.item().vnum() == put.item())
                        .count()
                : 0;
        if (present >= put.count()) {
            return skip(origin, "object that is already there");
        }
        Item loaded = levels.load(item, Balance.within(Items.level(container.item()), 0, Balance.MAX_LEVEL));
        for (long copy = present; copy < Math.min(put.count(), MAX_HELD + 1); copy++) {
            add(origin, container.contents(), make(loaded, put.max(), container.depth() + 1));
        }
        countPortal(origin, item);
        return true;
    }

    private void countPortal(SourceLocation origin, Item held) {
        findings.unsupportedIf(held.kind() instanceof ItemKind.Portal, origin, "use of an object", "carried portal");
    }

    private <T> void add(SourceLocation origin, List<T> held, T thing) {
        if (held.size() < MAX_HELD) {
            held.add(thing);
        } else {
            findings.warn(origin, "the reset is left out, as one holder is given at most " + MAX_HELD + " things");
        }
    }

    /** Records why the reset was skipped, and returns false as its outcome. */
    private boolean skip(SourceLocation origin, String why) {
        if (isBoot) {
            skipped.put(origin, why);
        }
        return false;
    }

    private boolean isKnown(SourceLocation origin, @Nullable Object found, String what, int vnum) {
        if (found == null) {
            findings.warn(origin, "the reset names " + what + " " + vnum + ", which is outside the import");
        }
        return found != null;
    }
}
