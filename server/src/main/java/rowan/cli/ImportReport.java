package rowan.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rowan.areas.AreaWorld;
import rowan.areas.Counts;
import rowan.areas.Notice;
import rowan.areas.Unsupported;
import rowan.importing.Importer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What an import did: in short for the terminal, and in full as JSON. */
record ImportReport(AreaWorld world, Importer.Result result, ImportFolder folder) {
    private static final int WARNINGS_SHOWN = 20;
    private static final int NAMES_SHOWN = 5;
    private static final int NAME_LENGTH = 30;
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}]");

    /** Area files and their names are untrusted, so control characters are removed. */
    static String printable(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    static String count(int number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    static String some(List<String> names) {
        String shown = String.join(", ", names.subList(0, Math.min(names.size(), NAMES_SHOWN)));
        return names.size() > NAMES_SHOWN ? shown + " and " + (names.size() - NAMES_SHOWN) + " more" : shown;
    }

    void printWarnings(PrintWriter err, @Nullable Path reportFile) {
        List<Notice> warnings = warnings();
        warnings.stream().limit(WARNINGS_SHOWN).forEach(warning -> err.println(printable("warning: " + warning)));
        if (warnings.size() > WARNINGS_SHOWN) {
            err.println("... and " + count(warnings.size() - WARNINGS_SHOWN, "more warning") + ", listed "
                    + (reportFile == null ? "by --report FILE." : "in " + reportFile + "."));
        }
    }

    void printSummary(PrintWriter out, @Nullable Path reportFile) {
        Counts counts = world.counts();
        out.println("Read " + count(world.filesRead().size(), "file") + ": "
                + String.join(
                        ", ",
                        count(counts.rooms(), "room"),
                        count(counts.exits(), "exit"),
                        count(counts.mobiles(), "mobile"),
                        count(counts.objects(), "object"),
                        count(counts.resets(), "reset"),
                        count(counts.shops(), "shop"))
                + ".");
        if (!world.errors().isEmpty()) {
            out.println("Skipped " + count(world.errors().size(), "file") + " that could not be read.");
        }
        world.leftOut().forEach(file -> out.println(printable("Left out " + file + ".")));
        Map<String, List<Unsupported>> kinds = unsupported();
        if (!kinds.isEmpty()) {
            out.println("These have no equivalent" + (reportFile == null ? " (--report FILE lists each):" : ":"));
            kinds.forEach((kind, all) ->
                    out.println(printable(String.format(Locale.ROOT, "%,8d  %s%s", all.size(), kind, commonest(all)))));
        }
        if (result.start() != null) {
            out.println(unreachableRooms());
        }
        int unchanged = result.files().size() - folder.changed();
        out.println("Wrote " + count(folder.changed(), "file") + " to " + folder.path()
                + (unchanged == 0 ? "" : "; " + unchanged + " needed no change") + ".");
        if (!folder.replaced().isEmpty()) {
            out.println("Replaced " + some(folder.replaced()) + ".");
        }
        out.println("To play: rowan serve --world none --content " + folder.path());
    }

    String json() {
        JsonMapper mapper = JsonMapper.shared();
        Counts counts = world.counts();
        ObjectNode report = mapper.createObjectNode()
                .put("rooms", counts.rooms())
                .put("exits", counts.exits())
                .put("mobiles", counts.mobiles())
                .put("objects", counts.objects())
                .put("resets", counts.resets())
                .put("shops", counts.shops())
                .put(
                        "helps",
                        world.zones().stream()
                                .mapToInt(zone -> zone.helps().size())
                                .sum())
                .put(
                        "socials",
                        world.zones().stream()
                                .mapToInt(zone -> zone.socials().size())
                                .sum())
                .put("zones", world.zones().size())
                .put("start", result.start())
                .put("unreachable_rooms", result.unreachable().size());
        world.filesRead().forEach(report.putArray("files_read")::add);
        result.files().stream().map(Importer.ContentFile::name).forEach(report.putArray("files_written")::add);
        notices(report.putArray("files_left_out"), world.leftOut());
        notices(report.putArray("errors"), world.errors());
        notices(report.putArray("warnings"), warnings());
        ArrayNode unreachable = report.putArray("unreachable");
        result.unreachable()
                .forEach(room -> unreachable
                        .addObject()
                        .put("room", room.room())
                        .put("reason", room.reason())
                        .put("file", room.origin().file())
                        .put("line", room.origin().line()));
        ObjectNode kinds = report.putObject("unsupported");
        unsupported().forEach((kind, all) -> {
            ArrayNode list = kinds.putObject(kind).put("count", all.size()).putArray("list");
            all.forEach(each -> list.addObject()
                    .put("name", each.name())
                    .put("file", each.origin().file())
                    .put("line", each.origin().line()));
        });
        return mapper.writerWithDefaultPrettyPrinter().writeValueAsString(report) + "\n";
    }

    private String unreachableRooms() {
        String reasons = result.unreachable().stream()
                .collect(Collectors.groupingBy(Importer.Unreachable::reason, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(reason -> String.format(Locale.ROOT, "%,d %s", reason.getValue(), reason.getKey()))
                .collect(Collectors.joining(", "));
        return count(result.unreachable().size(), "room") + " cannot be reached from room " + result.start()
                + (reasons.isEmpty() ? "" : ": " + reasons) + ".";
    }

    private static void notices(ArrayNode list, List<Notice> notices) {
        for (Notice notice : notices) {
            ObjectNode entry = list.addObject().put("file", notice.origin().file());
            if (notice.origin().line() > 0) {
                entry.put("line", notice.origin().line());
            }
            entry.put("message", notice.message());
        }
    }

    private List<Notice> warnings() {
        return Stream.concat(world.warnings().stream(), result.warnings().stream())
                .toList();
    }

    private Map<String, List<Unsupported>> unsupported() {
        return Stream.concat(world.unsupported().stream(), result.unsupported().stream())
                .collect(Collectors.groupingBy(Unsupported::kind, TreeMap::new, Collectors.toList()));
    }

    /** The names that come up most, leaving out those that are only vnums. */
    private static String commonest(List<Unsupported> all) {
        List<String> names = all.stream()
                .map(Unsupported::name)
                .filter(name -> !name.isEmpty() && name.length() <= NAME_LENGTH && !Character.isDigit(name.charAt(0)))
                .collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        return names.isEmpty() ? "" : ": " + some(names);
    }
}
