package rowan.areas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Picks the area files of one folder or zip, by its index files where it has them. Names match in any case. */
final class Selection {
    private static final Set<String> PLAIN_TEXT = Set.of("", "txt", "area");

    private final Sources sources;
    private final List<SourceFile> files;
    private final Map<String, SourceFile> byName = new HashMap<>();
    private final Map<String, SourceFile> byFoldedName = new HashMap<>();
    private final Set<SourceFile> taken = new LinkedHashSet<>();

    /** The index that applies to each folder and extension. */
    private final Map<String, SourceFile> indexes = new HashMap<>();

    Selection(Sources sources, List<SourceFile> files) {
        this.sources = sources;
        this.files = files;
        for (SourceFile file : files) {
            byName.put(file.name(), file);
            byFoldedName.putIfAbsent(file.folder() + file.baseName(), file);
        }
    }

    /** Returns how many files were picked. */
    int choose() {
        for (SourceFile file : files) {
            if (file.baseName().equals("area.lst") || file.baseName().equals("index")) {
                follow(file);
            }
        }
        for (SourceFile file : files) {
            if (taken.contains(file) || !(isAreaFile(file.extension()) || file.isCircleSocials())) {
                continue;
            }
            SourceFile index = indexOver(file);
            if (index != null) {
                sources.leaveOut(file, index.baseName() + " does not list it");
            } else if (file.baseName().equals("socials") && byFoldedName.containsKey(file.folder() + "socials.new")) {
                sources.leaveOut(file, "socials.new replaces it");
            } else {
                taken.add(file);
            }
        }
        boolean nothingElse = taken.isEmpty();
        for (SourceFile file : areasInText()) {
            if (nothingElse) {
                taken.add(file);
            } else {
                sources.leaveOut(file, "it looks like an area, but is not named .are");
            }
        }
        taken.forEach(sources::take);
        return taken.size();
    }

    /** An index also applies to its subfolders, where backups are often kept. */
    private @Nullable SourceFile indexOver(SourceFile file) {
        String folder = file.folder();
        for (int end = folder.length() - 1; end >= 0; end = folder.lastIndexOf('/', end - 1)) {
            SourceFile index = indexes.get(folder.substring(0, end + 1) + file.extension());
            if (index != null) {
                return index;
            }
        }
        return null;
    }

    private static boolean isAreaFile(String extension) {
        return extension.equals("are") || extension.equals("hlp") || CircleFile.KINDS.contains(extension);
    }

    private void follow(SourceFile index) {
        boolean areaList = index.baseName().equals("area.lst");
        List<String> lines;
        try {
            lines = index.text().lines().toList();
        } catch (Malformed unreadable) {
            sources.errors.add(unreadable.in(index.name()));
            return;
        }
        // An empty index still applies to the file type that its folder is named after.
        for (String kind : areaList ? List.of("are") : CircleFile.KINDS) {
            if (areaList || index.folder().endsWith("/" + kind + "/")) {
                indexes.put(index.folder() + kind, index);
            }
        }
        String folder = index.name().substring(0, index.name().lastIndexOf('/') + 1);
        for (int line = 0; line < lines.size() && !lines.get(line).strip().startsWith("$"); line++) {
            String written = lines.get(line).strip();
            if (written.isEmpty() || written.startsWith("*") || written.startsWith("#")) {
                continue;
            }
            for (String name : find(folder + written) == null ? List.of(written.split("\\s+", -1)) : List.of(written)) {
                SourceFile file = find(folder + name.replaceFirst("^\\./", ""));
                if (file != null && (areaList || isAreaFile(file.extension()))) {
                    taken.add(file);
                    indexes.putIfAbsent(index.folder() + file.extension(), index);
                } else if (isAreaFile(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT))) {
                    sources.warnings.add(new Notice(
                            new SourceLocation(index.name(), line + 1),
                            "it lists " + Cursor.quote(name) + ", which is not there"));
                }
            }
        }
    }

    private @Nullable SourceFile find(String name) {
        return byName.containsKey(name) ? byName.get(name) : byFoldedName.get(name.toLowerCase(Locale.ROOT));
    }

    /** Some authors publish an area as a text file. */
    private List<SourceFile> areasInText() {
        List<SourceFile> areas = new ArrayList<>();
        long budget = (long) AreaReader.MAX_TOTAL_MEBIBYTES << 20;
        for (SourceFile file : files) {
            if (budget > 0 && !taken.contains(file) && PLAIN_TEXT.contains(file.extension())) {
                try {
                    String text = file.text();
                    budget -= text.length();
                    if (MercFile.start(text) >= 0) {
                        areas.add(file);
                    }
                } catch (Malformed unreadable) {
                    budget -= AreaReader.MAX_FILE_MEBIBYTES << 20;
                    sources.warnings.add(unreadable.in(file.name()));
                }
            }
        }
        return areas;
    }
}
