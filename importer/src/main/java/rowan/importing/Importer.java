package rowan.importing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rowan.areas.AreaWorld;
import rowan.areas.Notice;
import rowan.areas.Room;
import rowan.areas.SourceLocation;
import rowan.areas.Unsupported;
import rowan.areas.Zone;

/** Writes one content file for each zone. The same records and options always give the same files. */
public final class Importer {
    /** The usual start room of the stock world in all four dialects. */
    private static final int USUAL_START = 3001;

    private Importer() {}

    /**
     * How to import.
     *
     * @param prefix begins every key, prefab, topic and social, to keep this import apart from others
     * @param start the vnum of the room in which new characters begin
     */
    public record Options(@Nullable String prefix, @Nullable Integer start) {
        public static final Options DEFAULT = new Options(null, null);
    }

    public record ContentFile(String name, String text) {}

    /** A room, by vnum, that no player can walk to from the start. */
    public record Unreachable(SourceLocation origin, int room, String reason) {}

    /**
     * The result of an import.
     *
     * @param unsupported all that the records carry and the files do not, besides {@link AreaWorld#unsupported}
     * @param start null if there are no rooms
     */
    public record Result(
            List<ContentFile> files,
            List<Notice> warnings,
            List<Unsupported> unsupported,
            @Nullable Integer start,
            List<Unreachable> unreachable) {
        public SortedMap<String, Integer> unsupportedByKind() {
            SortedMap<String, Integer> counts = new TreeMap<>();
            unsupported.forEach(each -> counts.merge(each.kind(), 1, Integer::sum));
            return counts;
        }
    }

    /** Throws {@link InvalidOptionException} if the prefix is not valid in a key, or the start room is not imported. */
    public static Result convert(AreaWorld world, Options options) {
        VnumIndex vnums = new VnumIndex(world, options.prefix());
        Integer chosen = options.start();
        if (chosen != null && vnums.room(chosen) == null) {
            throw new InvalidOptionException("--start " + chosen + ": the sources have no room with that vnum.");
        }
        Integer start = chosen != null ? chosen : defaultStart(world, vnums);
        Findings findings = new Findings();
        MercLevels levels = new MercLevels(vnums);
        ResetSimulation simulation = new ResetSimulation(world, vnums, findings, levels);
        Reachability reachability = new Reachability(vnums);
        Exits exits = new Exits(world, vnums, findings, reachability);
        Items items = new Items(vnums, findings, levels);
        Shops shops = new Shops(world, vnums, findings, simulation);
        Mobiles mobiles = new Mobiles(vnums, findings, simulation, shops);
        HelpWriter helpWriter = new HelpWriter(vnums, findings);
        Socials socials = new Socials(vnums, findings);
        Set<String> shared = new HashSet<>();
        List<ContentFile> files = new ArrayList<>();
        for (Zone zone : world.zones()) {
            SqlScript script = new SqlScript(shared);
            script.comment(
                    vnums.title(zone) + ", imported from " + zone.dialect().title() + ".");
            script.comment("Its authors' terms still apply.");
            script.comment("The next import overwrites this file, unless it was edited.");
            helpWriter.writeCredits(zone, script);
            new Rooms(zone, vnums, findings, exits, script).write();
            if (start != null && zone.rooms().stream().anyMatch(room -> room.vnum() == start)) {
                script.section("Where new characters begin" + (chosen == null ? ", unless a start is set" : ""));
                script.call(chosen == null ? "default_start" : "start", vnums.roomKey(start));
            }
            items.write(zone, script);
            mobiles.write(zone, script);
            new Spawners(zone, vnums, findings, simulation, reachability, script).write();
            reachability.addItems(zone, simulation, shops);
            new TextLosses(zone, findings).count();
            helpWriter.writeHelps(zone, script);
            socials.write(zone, script);
            files.add(new ContentFile("R__" + vnums.zoneKey(zone) + ".sql", script.toString()));
        }
        List<Unreachable> unreachable = start == null ? List.of() : reachability.unreachable(world, start);
        return new Result(List.copyOf(files), findings.warnings(), findings.unsupported(), start, unreachable);
    }

    private static @Nullable Integer defaultStart(AreaWorld world, VnumIndex vnums) {
        return world.zones().stream()
                .flatMap(zone -> zone.rooms().stream())
                .map(Room::vnum)
                .min(Comparator.comparing(vnums::isClosed).thenComparing(vnum -> vnum != USUAL_START))
                .orElse(null);
    }
}
