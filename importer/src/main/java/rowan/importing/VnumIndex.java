package rowan.importing;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rowan.areas.AreaWorld;
import rowan.areas.Item;
import rowan.areas.Mobile;
import rowan.areas.Room;
import rowan.areas.Zone;

/** Finds the records of an import by vnum, and names what is made from them. */
final class VnumIndex {
    private static final String DEFAULT_PREFIX = "area";
    private static final int MAX_ZONE_ID = 40;

    private final String prefix;
    private final Map<String, String> zoneKeys = new HashMap<>();
    private final Map<Integer, Room> rooms = new HashMap<>();
    private final Map<Integer, Zone> zonesOfRooms = new HashMap<>();
    private final Map<Integer, Mobile> mobiles = new HashMap<>();
    private final Map<Integer, Item> items = new HashMap<>();

    VnumIndex(AreaWorld world, @Nullable String prefix) {
        if (prefix != null && !prefix.matches("[A-Za-z0-9][A-Za-z0-9_-]{0,29}")) {
            throw new InvalidOptionException(
                    "--prefix " + prefix + ": a prefix is 1 to 30 letters, digits, hyphens and underscores,"
                            + " and starts with a letter or a digit.");
        }
        this.prefix = prefix == null ? "" : prefix.toLowerCase(Locale.ROOT).replaceFirst("[_-]+$", "");
        for (Zone zone : world.zones()) {
            String id = zone.id().length() > MAX_ZONE_ID
                    ? zone.id().substring(0, MAX_ZONE_ID) + "-" + zoneKeys.size()
                    : zone.id();
            zoneKeys.put(zone.id(), prefixed(id));
            for (Room room : zone.rooms()) {
                rooms.put(room.vnum(), room);
                zonesOfRooms.put(room.vnum(), zone);
            }
            zone.mobiles().forEach(mobile -> mobiles.put(mobile.vnum(), mobile));
            zone.items().forEach(item -> items.put(item.vnum(), item));
        }
    }

    /** The prefix that the operator gave, or empty. */
    String chosenPrefix() {
        return prefix;
    }

    String prefixed(String name) {
        return (prefix.isEmpty() ? DEFAULT_PREFIX : prefix) + "-" + name;
    }

    @Nullable
    Room room(@Nullable Integer vnum) {
        return rooms.get(vnum);
    }

    @Nullable
    Mobile mobile(int vnum) {
        return mobiles.get(vnum);
    }

    @Nullable
    Item item(@Nullable Integer vnum) {
        return items.get(vnum);
    }

    String zoneKey(Zone zone) {
        return Objects.requireNonNull(zoneKeys.get(zone.id()));
    }

    String roomKey(int vnum) {
        return zoneKey(Objects.requireNonNull(zonesOfRooms.get(vnum))) + "/" + vnum;
    }

    boolean isClosed(int room) {
        return Objects.requireNonNull(zonesOfRooms.get(room)).closed();
    }

    boolean entersClosedZone(int from, int to) {
        return isClosed(to)
                && !Objects.requireNonNull(zonesOfRooms.get(to))
                        .id()
                        .equals(Objects.requireNonNull(zonesOfRooms.get(from)).id());
    }

    Prose proseOf(Room room) {
        return new Prose(Objects.requireNonNull(zonesOfRooms.get(room.vnum())).dialect());
    }

    String mobilePrefab(int vnum) {
        return prefixed("mob-" + vnum);
    }

    String itemPrefab(int vnum) {
        return prefixed("obj-" + vnum);
    }

    /** The prefab that all items of a type include, so that shops can say what they buy. */
    String typePrefab(String type) {
        return prefixed(
                "type-" + EntityNames.cut(EntityNames.fold(type), MAX_ZONE_ID).replace(' ', '-'));
    }

    /** The name by which a lock refers to this key. Null if the import has no such item. */
    @Nullable
    String lockKey(@Nullable Integer vnum) {
        return vnum == null || item(vnum) == null ? null : "prefab/" + itemPrefab(vnum);
    }

    String title(Zone zone) {
        String name = new Prose(zone.dialect()).line(zone.name());
        return name.isEmpty() ? zoneKey(zone) : name;
    }
}
