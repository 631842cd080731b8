package rowan.importing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rowan.areas.AreaWorld;
import rowan.areas.Room;
import rowan.areas.Zone;

/** Finds the rooms that a player cannot walk to from the start. */
final class Reachability {
    private final VnumIndex vnums;
    private final Map<Integer, List<Way>> ways = new HashMap<>();
    private final Map<Integer, Set<Integer>> itemsByRoom = new HashMap<>();

    private record Way(int to, @Nullable Lock lock) {}

    Reachability(VnumIndex vnums) {
        this.vnums = vnums;
    }

    /** The lock is null unless the way starts locked. */
    void addWay(int from, int to, @Nullable Lock lock) {
        ways.computeIfAbsent(from, any -> new ArrayList<>()).add(new Way(to, lock));
    }

    /** Records the items available in each room, since any of them may be a key. */
    void addItems(Zone zone, ResetSimulation simulation, Shops shops) {
        simulation.roomItems(zone).forEach(roomItem -> add(roomItem.thing(), itemsIn(roomItem.room())));
        for (ResetSimulation.Creature creature : simulation.creatures(zone)) {
            Set<Integer> items = itemsIn(creature.room());
            creature.carried().forEach(thing -> add(thing, items));
            creature.equipped().forEach(worn -> add(worn.thing(), items));
            shops.soldBy(creature.mobile())
                    .filter(vnum -> vnums.item(vnum) != null)
                    .forEach(items::add);
        }
    }

    List<Importer.Unreachable> unreachable(AreaWorld world, int start) {
        Set<Integer> reached = walk(start, true, true);
        Set<Integer> ifUnlocked = walk(start, false, true);
        Set<Integer> ifOpened = walk(start, false, false);
        List<Importer.Unreachable> unreachable = new ArrayList<>();
        for (Zone zone : world.zones()) {
            for (Room room : zone.rooms()) {
                if (reached.contains(room.vnum())) {
                    continue;
                }
                String reason = "with no way in";
                if (ifUnlocked.contains(room.vnum())) {
                    reason = "behind a lock whose key cannot be had";
                } else if (ifOpened.contains(room.vnum())) {
                    reason = zone.closed() ? "in a closed zone" : "beyond a closed zone";
                }
                unreachable.add(new Importer.Unreachable(room.origin(), room.vnum(), reason));
            }
        }
        return List.copyOf(unreachable);
    }

    private Set<Integer> walk(int start, boolean locksStop, boolean closedZonesStop) {
        Set<Integer> reached = new HashSet<>();
        Set<Integer> found = new HashSet<>();
        Map<Integer, List<Integer>> waitingForKey = new HashMap<>();
        Deque<Integer> next = new ArrayDeque<>(List.of(start));
        while (!next.isEmpty()) {
            int room = next.remove();
            if (!reached.add(room)) {
                continue;
            }
            for (int item : itemsIn(room)) {
                if (found.add(item)) {
                    next.addAll(waitingForKey.getOrDefault(item, List.of()));
                }
            }
            for (Way way : ways.getOrDefault(room, List.of())) {
                if (closedZonesStop && vnums.entersClosedZone(room, way.to())) {
                    continue;
                }
                Lock lock = locksStop ? way.lock() : null;
                Integer key = lock == null ? null : lock.key();
                if (lock == null || found.contains(key)) {
                    next.add(way.to());
                } else if (key != null) {
                    waitingForKey.computeIfAbsent(key, any -> new ArrayList<>()).add(way.to());
                }
            }
        }
        return reached;
    }

    private Set<Integer> itemsIn(int room) {
        return itemsByRoom.computeIfAbsent(room, any -> new HashSet<>());
    }

    private static void add(ResetSimulation.Thing thing, Set<Integer> items) {
        items.add(thing.item().vnum());
        thing.contents().forEach(inside -> add(inside, items));
    }
}
