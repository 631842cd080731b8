package rowan.content;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import rowan.Problem;
import rowan.database.SqlText;
import rowan.rules.GameSystem;
import rowan.rules.Manifest;
import rowan.rules.Verb;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads a module's folder, built in or the operator's, and refuses a file that would be skipped in silence. */
final class ModuleFolder {
    static final Pattern NAME = Pattern.compile("[a-z][a-z0-9_]{0,49}");

    private static final int MAX_SYSTEMS = 200;
    private static final int MAX_SYSTEM_LENGTH = 100_000;
    private static final Set<String> SQL_FOLDERS = Set.of("migrations", "functions", "systems");

    private final Path folder;
    private final String name;
    private final String label;
    private final String yaml;

    private record Parsed(ObjectNode json, Manifest manifest) {}

    private ModuleFolder(Path folder) {
        this.folder = folder;
        name = folder.getFileName().toString();
        label = folder.resolve(GameModule.MANIFEST).toString();
        yaml = SqlText.read(folder.resolve(GameModule.MANIFEST), label);
    }

    static GameModule read(Path folder, boolean isBuiltIn) {
        return new ModuleFolder(folder).read(isBuiltIn);
    }

    private GameModule read(boolean isBuiltIn) {
        if (!NAME.matcher(name).matches()) {
            throw new Problem(
                    folder + ": a module's name is its folder's, and must be 1 to 50 small letters, digits and"
                            + " underscores, beginning with a letter. To set a module aside, start its name with a dot.");
        }
        Parsed parsed = parse();
        ObjectNode json = parsed.json();
        Manifest manifest = parsed.manifest();
        if (!isBuiltIn) {
            checkOperators(manifest);
            completeVerbs(json, manifest);
        }
        Set<Path> used = addSystems(json, manifest);
        // The kernel's migrations have the engine's history, as they had before there were modules.
        List<MigrationFile> migrations = name.equals(GameModule.KERNEL) ? List.of() : files("migrations");
        List<MigrationFile> functions = functions(manifest, migrations);
        if (!isBuiltIn) {
            refuseUnused(used);
        }
        return new GameModule(name, folder.toString(), yaml, Manifest.of(json), json, migrations, functions);
    }

    private Parsed parse() {
        try {
            JsonNode tree = Manifest.tree(yaml);
            if (!(tree instanceof ObjectNode json)) {
                throw new Problem(label + ": it must be keys with values, such as `title: Fishing`.");
            }
            Manifest manifest = Manifest.of(json);
            dropNulls(json);
            return new Parsed(json.has("title") ? json : json.put("title", "This world"), manifest);
        } catch (JacksonException e) {
            throw new Problem(ManifestError.describe(label, yaml, e), e);
        }
    }

    /** A key with no value is the same as none, in SQL as in Java. */
    private static void dropNulls(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.removeNulls();
        }
        node.forEach(ModuleFolder::dropNulls);
    }

    private void checkOperators(Manifest manifest) {
        if (name.equals(GameModule.KERNEL) || manifest.replaces().equals(GameModule.KERNEL)) {
            throw new Problem(label + ": the kernel cannot be replaced, and no other module can have its name.");
        }
        if (!manifest.name().isEmpty() && !manifest.name().equals(name)) {
            throw mistake("name", "`name` is " + manifest.name() + ", but the folder is " + name + ". Make them agree");
        }
        if (!manifest.since().isEmpty() || manifest.optIn()) {
            throw mistake(manifest.optIn() ? "opt_in" : "since", "this key says which worlds get a built-in module");
        }
    }

    private void completeVerbs(ObjectNode json, Manifest manifest) {
        for (int i = 0; i < manifest.verbs().size(); i++) {
            ObjectNode entry = (ObjectNode) json.path("verbs").path(i);
            Verb verb = manifest.verbs().get(i);
            for (String flag : Verb.FLAGS_FOR_SQL) {
                if (entry.has(flag) && !entry.path(flag).isBoolean()) {
                    throw mistake(flag + ": " + entry.path(flag).asString(""), "`" + flag + "` must be true or false");
                }
            }
            if (!VerbDefaults.fill(entry, verb, manifest)) {
                throw mistake(
                        "name: " + verb.name(),
                        "the verb %s needs `patterns`, since %s is no built-in verb to take them from"
                                .formatted(verb.name(), verb.replaces()));
            }
        }
    }

    /** Puts each system's SQL in the manifest, and returns the files that it came from. */
    private Set<Path> addSystems(ObjectNode json, Manifest manifest) {
        if (manifest.systems().size() > MAX_SYSTEMS) {
            throw mistake("systems", "a module may have " + MAX_SYSTEMS + " systems");
        }
        Set<Path> used = new HashSet<>();
        for (int i = 0; i < manifest.systems().size(); i++) {
            GameSystem system = manifest.systems().get(i);
            if (!NAME.matcher(system.name()).matches()) {
                throw mistake("systems", "each system needs a `name` of small letters, digits and underscores");
            }
            Path file = folder.resolve("systems").resolve(system.name() + ".sql");
            if (!used.add(file)) {
                throw mistake("name: " + system.name(), "two systems have the name " + system.name());
            }
            if (system.phase() == null) {
                throw mistake("name: " + system.name(), "the system " + system.name() + " needs a `phase`");
            }
            if (!system.sql().isEmpty() || !Files.exists(file)) {
                throw mistake(
                        "name: " + system.name(), "the SQL of the system " + system.name() + " must be in " + file);
            }
            String sql = SqlText.read(file, file.toString());
            if (sql.length() > MAX_SYSTEM_LENGTH) {
                throw new Problem(file + ": a system may have " + MAX_SYSTEM_LENGTH + " characters.");
            }
            ((ObjectNode) json.path("systems").path(i))
                    .put("sql", sql.stripTrailing())
                    .put("phase", system.phase().label());
        }
        return used;
    }

    private List<MigrationFile> files(String subfolder) {
        Path path = folder.resolve(subfolder);
        return Files.exists(path) ? MigrationFolder.read(path) : List.of();
    }

    /** Those that the manifest lists, in its order, and then the others by name. */
    private List<MigrationFile> functions(Manifest manifest, List<MigrationFile> migrations) {
        List<MigrationFile> files = new ArrayList<>(files("functions"));
        for (MigrationFile file : files) {
            if (file.version() != null) {
                throw new Problem(file.path() + ": a V file belongs in " + folder.resolve("migrations") + ".");
            }
            if (migrations.stream().anyMatch(other -> other.identity().equals(file.identity()))) {
                throw new Problem(file.path() + " has the name of one of the module's migrations. Rename it.");
            }
        }
        List<String> listed = manifest.functions().stream()
                .map(function -> "R__" + function + ".sql")
                .toList();
        for (String wanted : listed) {
            if (files.stream().noneMatch(file -> file.name().equals(wanted))) {
                throw mistake("functions", "`functions` lists " + wanted + ", which is not in its folder functions");
            }
        }
        files.sort(Comparator.comparing(
                file -> listed.contains(file.name()) ? listed.indexOf(file.name()) : listed.size()));
        return files;
    }

    private void refuseUnused(Set<Path> systems) {
        for (Path file : MigrationFolder.candidates(folder)) {
            String top = folder.relativize(file).getName(0).toString();
            if (!SQL_FOLDERS.contains(top)) {
                throw new Problem(
                        file + " would never run. A module keeps its SQL in migrations, functions or systems.");
            }
            if (top.equals("systems") && !systems.contains(file)) {
                throw new Problem(file + " would never run, as `systems` in " + label + " does not list it."
                        + " To set it aside, start its name with a dot.");
            }
        }
    }

    private Problem mistake(String near, String what) {
        return new Problem(ManifestError.at(label, yaml, near) + ": " + what + ".");
    }
}
