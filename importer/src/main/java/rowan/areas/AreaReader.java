package rowan.areas;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads files, world folders and zips. Always returns a world, with an error for each bad file. */
public final class AreaReader {
    public static final int MAX_FILE_MEBIBYTES = 16;

    /** For a zip, and for all the text of an import. */
    public static final int MAX_TOTAL_MEBIBYTES = 128;

    /** For each folder or zip. */
    public static final int MAX_ENTRIES = 20_000;

    private static final Pattern CIRCLE_RECORD = Pattern.compile("(?m)^#\\d++~?[ \\t]*+$");

    /** Called before each file is read. */
    public interface Progress {
        void reading(String file, int number, int total);
    }

    private AreaReader() {}

    public static AreaWorld read(List<Path> sources) {
        return read(sources, (file, number, total) -> {});
    }

    public static AreaWorld read(List<Path> paths, Progress progress) {
        try (Sources sources = new Sources()) {
            paths.forEach(sources::add);
            return read(sources, progress);
        }
    }

    private static AreaWorld read(Sources sources, Progress progress) {
        List<SourceFile> files = sources.files();
        List<FileContents> read = new ArrayList<>();
        List<Notice> errors = new ArrayList<>(sources.errors);
        long budget = (long) MAX_TOTAL_MEBIBYTES << 20;
        for (int index = 0; index < files.size(); index++) {
            SourceFile file = files.get(index);
            progress.reading(file.name(), index + 1, files.size());
            // A file that fails is charged the maximum size, since that much may have been read.
            long cost = MAX_FILE_MEBIBYTES << 20;
            try {
                String text = file.text();
                cost = text.length();
                if (cost <= budget) {
                    read.add(parse(file, text));
                }
            } catch (Malformed malformed) {
                errors.add(malformed.in(file.name()));
            }
            budget -= cost;
            if (budget < 0) {
                errors.add(file.notice("reading stops here, at the limit of " + MAX_TOTAL_MEBIBYTES
                        + " MiB for an import; import the rest apart"));
                files.subList(index + 1, files.size())
                        .forEach(rest -> errors.add(rest.notice("not read, since the limit was reached")));
                break;
            }
        }
        List<Notice> warnings = new ArrayList<>(sources.warnings);
        read.forEach(file -> warnings.addAll(file.warnings));
        ZoneAssembler assembler = new ZoneAssembler(read, warnings);
        Counts counts = assembler.counts();
        List<Zone> zones = assembler.zones();
        return new AreaWorld(
                zones,
                counts,
                read.stream().map(file -> file.loose.origin.file()).toList(),
                List.copyOf(errors),
                List.copyOf(warnings),
                sources.leftOut(),
                read.stream().flatMap(file -> file.unsupported.stream()).toList());
    }

    private static FileContents parse(SourceFile file, String text) {
        if (file.extension().equals("hlp") && MercFile.start(text) != 0) {
            return HelpsAndSocials.circleHelps(file.name(), text);
        }
        int section = MercFile.start(text);
        Matcher record = CIRCLE_RECORD.matcher(text);
        boolean hasRecords = record.find();
        if (section >= 0
                && (!hasRecords || section < record.start() || file.extension().equals("are"))) {
            return MercFile.read(file.name(), text);
        }
        if (file.isCircleSocials()) {
            return HelpsAndSocials.circleSocials(file.name(), text);
        }
        if (CircleFile.KINDS.contains(file.extension())) {
            return CircleFile.read(file.name(), text, file.extension());
        }
        return hasRecords ? guessKind(file, text) : MercFile.read(file.name(), text);
    }

    private static FileContents guessKind(SourceFile file, String text) {
        Malformed furthest = new Malformed(1, "this is not an area file of CircleMUD, tbaMUD, ROM or Merc");
        for (String kind : List.of("wld", "mob", "obj", "zon", "shp")) {
            try {
                return CircleFile.read(file.name(), text, kind);
            } catch (Malformed wrongKind) {
                furthest = wrongKind.line() > furthest.line() ? wrongKind : furthest;
            }
        }
        throw furthest;
    }
}
