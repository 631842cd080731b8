package rowan.content;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rowan.Problem;
import rowan.database.FileErrors;

/** What the operator's content folder holds: modules, and migrations that belong to none. */
record Content(List<GameModule> modules, List<MigrationFile> files) {
    static final String MODULES = "modules";

    private static final int MAX_MODULES = 200;
    private static final Pattern MEANT_AS_MANIFEST = Pattern.compile("(?i)module\\.ya?ml(\\.txt)?");

    static Content read(Optional<Path> folder) {
        if (folder.isEmpty()) {
            return new Content(List.of(), List.of());
        }
        List<Path> homes = moduleFolders(folder.get());
        refuseUnreadManifests(folder.get(), homes);
        return new Content(
                homes.stream().map(home -> ModuleFolder.read(home, false)).toList(),
                MigrationFolder.read(folder.get(), homes));
    }

    /** A folder without a manifest is an ordinary folder of migrations. */
    static List<Path> moduleFolders(Path content) {
        Path parent = content.resolve(MODULES);
        if (!Files.isDirectory(parent)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(parent)) {
            List<Path> folders = children.filter(child ->
                            !MigrationFolder.isIgnored(child) && Files.exists(child.resolve(GameModule.MANIFEST)))
                    .sorted()
                    .toList();
            if (folders.size() > MAX_MODULES) {
                throw new Problem(parent + " holds more than " + MAX_MODULES + " modules.");
            }
            return folders;
        } catch (IOException e) {
            throw new Problem("Cannot read " + parent + ": " + FileErrors.describe(e), e);
        }
    }

    /** One module, and those of these that it depends on, directly or not. */
    Content only(String name) {
        Set<String> needed = new HashSet<>(Set.of(name));
        Predicate<GameModule> isNeeded = module -> needed.contains(module.name())
                || needed.contains(module.manifest().replaces());
        for (int known = 0; known < needed.size(); ) {
            known = needed.size();
            modules.stream()
                    .filter(isNeeded)
                    .forEach(module -> needed.addAll(module.manifest().comesAfter()));
        }
        return new Content(modules.stream().filter(isNeeded).toList(), List.of());
    }

    boolean isEmpty() {
        return modules.isEmpty() && files.isEmpty();
    }

    private static void refuseUnreadManifests(Path content, List<Path> homes) {
        if (!Files.isDirectory(content)) {
            return;
        }
        for (Path file : MigrationFolder.find(content, MEANT_AS_MANIFEST)) {
            if (homes.stream().noneMatch(file::startsWith)) {
                throw new Problem(file + " would never be read. "
                        + (file.endsWith(GameModule.MANIFEST)
                                ? "A module is a folder directly inside " + content.resolve(MODULES)
                                : "Name it " + GameModule.MANIFEST)
                        + ".");
            }
        }
    }
}
