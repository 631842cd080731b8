package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import rowan.Problem;
import rowan.database.SqlErrors;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Carries out a {@link ModulePlan} in the caller's transaction. */
final class ModuleInstaller {
    /** A copy of a module that is switched off starts off too, as it would on a new world. */
    private static final String STORE = """
            INSERT INTO engine.modules AS known
                (name, is_built_in, list_order, manifest, files, digest, is_installed, is_enabled)
            SELECT *, is_installed AND NOT EXISTS (
                SELECT FROM engine.modules WHERE name = given.name AND modules.is_installed AND NOT is_enabled)
            FROM (VALUES (?, ?::boolean, ?::integer, ?::jsonb, ?::jsonb, ?, ?::boolean))
                AS given (name, is_built_in, list_order, manifest, files, digest, is_installed)
            ON CONFLICT (name, is_built_in) DO UPDATE
            SET (list_order, manifest, files, digest, is_installed, is_enabled) = (
                excluded.list_order, excluded.manifest, excluded.files, excluded.digest, excluded.is_installed,
                CASE WHEN known.is_installed THEN known.is_enabled ELSE excluded.is_enabled END)
            RETURNING name""";

    private static final String REORDER = """
            UPDATE engine.modules SET list_order = place - 1
            FROM unnest(string_to_array(?, '/')) WITH ORDINALITY AS listed (module, place)
            WHERE name = module AND NOT is_built_in AND list_order <> place - 1 RETURNING name""";

    /** An R file that is gone is forgotten, so that it runs again if it comes back. */
    private static final String RECORD = """
            UPDATE engine.modules SET applied = engine.only_versioned(applied) || ?::jsonb
            WHERE name = ? AND is_built_in = ?::boolean RETURNING name""";

    /** The functions of a replacement are defined after those that they override. */
    private static final String RERUN_REPLACEMENT =
            "UPDATE engine.modules SET applied = engine.only_versioned(applied) WHERE replaces = ? RETURNING name";

    private final Connection connection;
    private final Consumer<String> warnings;
    private final ModulePlan plan;

    ModuleInstaller(Connection connection, ModulePlan plan, Consumer<String> warnings) {
        this.connection = connection;
        this.plan = plan;
        this.warnings = warnings;
    }

    void run() throws SQLException {
        if (!plan.hasWork()) {
            return;
        }
        DefaultPrivileges defaults = DefaultPrivileges.suspend(connection);
        if (!plan.isBuiltIn()) {
            Sql.column(
                    connection,
                    REORDER,
                    String.join(
                            "/",
                            plan.steps().stream()
                                    .map(step -> step.module().name())
                                    .toList()));
        }
        for (ModulePlan.Step step : plan.steps()) {
            if (step.hasWork()) {
                install(step, defaults);
            }
        }
        Sql.execute(connection, "SELECT engine.publish_modules()");
        defaults.resume();
    }

    private void install(ModulePlan.Step step, DefaultPrivileges defaults) throws SQLException {
        GameModule module = step.module();
        if (step.isChanged()) {
            store(step);
        }
        if (!step.isInstalled()) {
            return;
        }
        if (!step.restored().isEmpty()) {
            call(module, "SELECT engine.restore_built_in_functions(?)", step.restored());
        }
        // The kernel's functions run first, since they include engine.register_module.
        boolean isKernel = module.name().equals(GameModule.KERNEL);
        if (!plan.isBuiltIn()) {
            for (String needed : Stream.concat(
                            Stream.of(module.manifest().replaces()), module.manifest().depends().stream())
                    .toList()) {
                call(module, "SELECT engine.install_built_in_module(?, true)", needed);
            }
            for (String optional : module.manifest().optionalDepends()) {
                call(module, "SELECT engine.install_built_in_module(?, false)", optional);
            }
        }
        run(step, isKernel ? module.functions() : module.migrations(), defaults);
        call(module, "SELECT engine.register_module(?, ?::boolean)", module.name(), isBuiltIn());
        if (!plan.isBuiltIn()) {
            // Its functions may define triggers and wording, which are checked against these names.
            Sql.execute(connection, "SELECT engine.publish_modules()");
        }
        run(step, isKernel ? List.of() : module.functions(), defaults);
        ObjectNode applied = JsonMapper.shared().createObjectNode();
        module.files().forEach(file -> applied.put(file.name(), file.checksum()));
        Sql.column(connection, RECORD, applied.toString(), module.name(), isBuiltIn());
        if (plan.isBuiltIn() && !step.pending().isEmpty()) {
            Sql.column(connection, RERUN_REPLACEMENT, module.name());
        }
    }

    private void store(ModulePlan.Step step) throws SQLException {
        GameModule module = step.module();
        Sql.column(
                connection,
                STORE,
                module.name(),
                isBuiltIn(),
                Integer.toString(step.listOrder()),
                module.json().toString(),
                module.filesAsJson(),
                module.digest(),
                Boolean.toString(step.isInstalled()));
    }

    private void run(ModulePlan.Step step, List<MigrationFile> files, DefaultPrivileges defaults) throws SQLException {
        for (MigrationFile file : files) {
            if (step.pending().contains(file)) {
                MigrationFile labelled = step.module().labelled(file);
                new FileMigration(layer(), labelled, List.of(labelled), defaults, warnings).runOn(connection);
            }
        }
    }

    private void call(GameModule module, String sql, String... parameters) throws SQLException {
        MigrationFile manifest = module.manifestFile();
        FileMigration.enter(connection, layer(), module.labelled(manifest));
        try {
            Sql.column(connection, sql, parameters);
        } catch (SQLException e) {
            throw new Problem(ModuleCheck.placeOf(e, manifest) + ": " + SqlErrors.describe(e), e);
        }
    }

    private Layer layer() {
        return plan.isBuiltIn() ? Layer.ENGINE : Layer.OPERATOR;
    }

    private String isBuiltIn() {
        return Boolean.toString(plan.isBuiltIn());
    }
}
