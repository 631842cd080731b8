package rowan.areas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Puts Circle's loose records in their zones, and makes vnums and the ids of zones unique. */
final class ZoneAssembler {
    private static final int ID_LENGTH = 40;

    private final List<FileContents> files;
    private final List<Notice> warnings;
    private final List<ZoneBuilder> zones = new ArrayList<>();
    private final NavigableMap<Integer, ZoneBuilder> byBottom = new TreeMap<>();
    private final Map<String, ZoneBuilder> byStem = new HashMap<>();

    ZoneAssembler(List<FileContents> files, List<Notice> warnings) {
        this.files = files;
        this.warnings = warnings;
    }

    Counts counts() {
        return new Counts(
                count(zone -> zone.rooms),
                files.stream().mapToInt(file -> file.exits).sum(),
                count(zone -> zone.mobiles),
                count(zone -> zone.items),
                files.stream().mapToInt(file -> file.resets).sum(),
                count(zone -> zone.shops));
    }

    private int count(Function<ZoneBuilder, List<?>> records) {
        return builders().mapToInt(zone -> records.apply(zone).size()).sum();
    }

    private Stream<ZoneBuilder> builders() {
        return files.stream().flatMap(file -> Stream.concat(file.zones.stream(), Stream.of(file.loose)));
    }

    /** Moves records between zones, so call {@link #counts} first. */
    List<Zone> zones() {
        dropDuplicates("room", zone -> zone.rooms, Room::vnum, Room::origin);
        dropDuplicates("mobile", zone -> zone.mobiles, Mobile::vnum, Mobile::origin);
        dropDuplicates("object", zone -> zone.items, Item::vnum, Item::origin);
        for (FileContents file : files) {
            for (ZoneBuilder zone : file.zones) {
                zones.add(zone);
                if (zone.top >= zone.bottom) {
                    byBottom.putIfAbsent(zone.bottom, zone);
                    byStem.putIfAbsent(file.stem(), zone);
                }
            }
        }
        for (FileContents file : files) {
            file.loose.rooms.forEach(room -> zoneOf(file, room.vnum()).rooms.add(room));
            file.loose.mobiles.forEach(
                    mobile -> zoneOf(file, mobile.vnum()).mobiles.add(mobile));
            file.loose.items.forEach(item -> zoneOf(file, item.vnum()).items.add(item));
            file.loose.shops.forEach(shop -> zoneOf(file, shop.keeper()).shops.add(shop));
        }
        zones.removeIf(ZoneBuilder::isEmpty);
        // The sort is stable, so areas that have no number keep the order of their list.
        zones.sort(Comparator.comparingInt(zone -> !zone.dialect.isMercFamily() && zone.id.matches("\\d{1,9}")
                ? Integer.parseInt(zone.id)
                : Integer.MAX_VALUE));
        Set<String> ids = new HashSet<>();
        Map<String, Integer> copies = new HashMap<>();
        List<Zone> finished = new ArrayList<>();
        for (ZoneBuilder zone : zones) {
            String slug = slug(zone.id);
            String id = slug;
            while (!ids.add(id)) {
                id = slug + "-" + (copies.merge(slug, 1, Integer::sum) + 1);
            }
            finished.add(zone.finish(id));
        }
        return List.copyOf(finished);
    }

    /** The zone whose range has the vnum, or else the one with the file's name. */
    private ZoneBuilder zoneOf(FileContents file, int vnum) {
        ZoneBuilder owner = byStem.get(file.stem());
        Map.Entry<Integer, ZoneBuilder> below = byBottom.floorEntry(vnum);
        if ((owner == null || vnum < owner.bottom || vnum > owner.top)
                && below != null
                && vnum <= below.getValue().top) {
            owner = below.getValue();
        }
        if (owner == null) {
            owner = new ZoneBuilder(file.loose.origin, file.loose.dialect, file.stem());
            owner.name = file.stem().matches("\\d+") ? "Zone " + file.stem() : file.stem();
            byStem.put(file.stem(), owner);
            zones.add(owner);
            warnings.add(
                    new Notice(owner.origin, "no .zon file covers its records, so they have no resets of their own"));
        }
        if (file.loose.dialect == Dialect.TBA) {
            owner.dialect = Dialect.TBA;
        }
        return owner;
    }

    private <T> void dropDuplicates(
            String kind,
            Function<ZoneBuilder, List<T>> records,
            ToIntFunction<T> vnum,
            Function<T, SourceLocation> origin) {
        Map<Integer, SourceLocation> seen = new HashMap<>();
        builders()
                .forEach(zone -> records.apply(zone).removeIf(record -> {
                    SourceLocation first = seen.putIfAbsent(vnum.applyAsInt(record), origin.apply(record));
                    if (first != null) {
                        warnings.add(
                                new Notice(
                                        origin.apply(record),
                                        kind + " " + vnum.applyAsInt(record) + " is a duplicate of the one at " + first
                                                + ", which is kept; to have both, import them apart, each with its own --prefix"));
                    }
                    return first != null;
                }));
    }

    private static String slug(String id) {
        String slug = id.replaceAll("[^a-z0-9]+", "-");
        slug = slug.substring(0, Math.min(slug.length(), ID_LENGTH)).replaceAll("^-|-$", "");
        return slug.isEmpty() ? "area" : slug;
    }
}
