package rowan.content;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;
import rowan.rules.Manifest;

/**
 * The state of a module in a world.
 *
 * @param note anything else that an operator should know of it; or empty
 */
public record ModuleStatus(String name, boolean isOn, boolean isBuiltIn, List<String> depends, String note) {
    /** A copy stands for the built-in module of its name. */
    private static final String STORED = """
            SELECT name, is_on, is_built_in, depends, concat_ws('; ',
                CASE WHEN is_required THEN 'required' END, CASE WHEN NOT is_installed THEN 'not installed' END,
                'replaces the built-in ' || replaces, 'replaced by ' || replaced_by)
            FROM world.modules WHERE name <> 'kernel' AND replaced_by IS DISTINCT FROM name""";

    /** By name, the built-in ones first. Where there is no world yet, they are as a new one would have them. */
    public static List<ModuleStatus> of(Optional<DatabaseAddress> world, Optional<Path> content) {
        List<ModuleStatus> modules = new ArrayList<>();
        Map<String, ModulePlan.Stored> stored = Map.of();
        if (world.isPresent()) {
            try (Connection connection = world.get().connect()) {
                stored = ModulePlan.stored(connection, false);
                if (MigrationHistory.exists(connection, "world.modules")) {
                    modules.addAll(Sql.list(
                            connection,
                            STORED,
                            row -> new ModuleStatus(
                                    row.getString(1),
                                    row.getBoolean(2),
                                    row.getBoolean(3),
                                    List.of((String[]) row.getArray(4).getArray()),
                                    row.getString(5))));
                }
            } catch (SQLException e) {
                throw new Problem("Cannot read the modules of " + world.get() + ": " + SqlErrors.describe(e), e);
            }
        }
        if (modules.isEmpty()) {
            BuiltInModules.load().all().stream()
                    .skip(1)
                    .map(ModuleStatus::byDefault)
                    .forEach(modules::add);
        }
        for (GameModule module : content.stream()
                .flatMap(folder -> Content.moduleFolders(folder).stream())
                .map(folder -> ModuleFolder.read(folder, false))
                .toList()) {
            ModulePlan.Stored row = stored.get(module.name());
            if (row == null || !row.isInstalled()) {
                modules.add(new ModuleStatus(
                        module.name(), false, false, module.manifest().depends(), "not applied yet"));
            }
        }
        modules.sort(Comparator.comparing((ModuleStatus module) -> !module.isBuiltIn())
                .thenComparing(ModuleStatus::name));
        return modules;
    }

    private static ModuleStatus byDefault(GameModule module) {
        Manifest manifest = module.manifest();
        String note = manifest.required() ? "required" : manifest.optIn() ? "not installed" : "";
        return new ModuleStatus(module.name(), !manifest.optIn(), true, manifest.depends(), note);
    }
}
