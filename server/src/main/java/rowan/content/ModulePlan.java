package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rowan.Problem;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a run has to do for the built-in modules, or for the operator's, in the order that it must be done. */
record ModulePlan(boolean isBuiltIn, List<Step> steps) {
    /**
     * One module.
     *
     * @param isChanged whether its row in {@code engine.modules} must be written
     * @param pending its files that have yet to run
     * @param restored a built-in module whose functions must first be put back, as it no longer overrides them; or empty
     */
    record Step(
            GameModule module,
            int listOrder,
            boolean isInstalled,
            boolean isChanged,
            List<MigrationFile> pending,
            String restored) {
        boolean hasWork() {
            return isChanged || !pending.isEmpty();
        }
    }

    /** A row of {@code engine.modules}. */
    record Stored(String digest, int listOrder, boolean isInstalled, String replaces, MigrationHistory history) {}

    static ModulePlan ofBuiltIn(Connection connection, boolean isNewWorld) throws SQLException {
        BuiltInModules builtIn = BuiltInModules.load();
        Map<String, Stored> stored = stored(connection, true);
        // Any module may use the required ones without saying so.
        List<GameModule> modules = builtIn.all().stream()
                .sorted(Comparator.comparing(module -> !module.manifest().required()))
                .toList();
        List<Step> steps = new ArrayList<>();
        for (GameModule module : inOrder(modules)) {
            Stored earlier = stored.get(module.name());
            // One that is new in this release could take a name that an existing world already uses.
            boolean isWanted = !module.manifest().optIn()
                    && (isNewWorld || !module.manifest().since().isEmpty());
            int order = builtIn.listOrder(module);
            boolean isMoved = earlier != null && earlier.listOrder() != order;
            steps.add(step(module, order, isMoved, earlier, earlier == null ? isWanted : earlier.isInstalled()));
        }
        return new ModulePlan(true, steps);
    }

    /** A module whose folder is gone stays as it was stored, like any other content. */
    static ModulePlan ofOperator(Connection connection, List<GameModule> present, Consumer<String> warnings)
            throws SQLException {
        Map<String, Stored> stored = stored(connection, false);
        List<GameModule> modules = new ArrayList<>(present);
        Map<String, Stored> missing = new LinkedHashMap<>(stored);
        present.forEach(module -> missing.remove(module.name()));
        missing.values().removeIf(row -> !row.isInstalled());
        for (String name : missing.keySet()) {
            warnings.accept(("The module %s is not in the content folder. The world keeps it. If that is a surprise,"
                            + " check --content. To be rid of it: SELECT world.remove_module('%1$s')")
                    .formatted(name));
            modules.addAll(Sql.list(
                    connection,
                    "SELECT manifest, files FROM engine.modules WHERE name = ? AND NOT is_built_in",
                    row -> GameModule.stored(name, json(row.getString(1)), json(row.getString(2))),
                    name));
        }
        modules.sort(Comparator.comparing(GameModule::name));
        ModuleGraph.check(
                modules, Sql.column(connection, "SELECT name FROM engine.installed_modules WHERE is_built_in"));
        List<GameModule> ordered = inOrder(modules);
        List<Step> steps = new ArrayList<>();
        for (GameModule module : ordered) {
            // A new module moves those after it, which is no reason to apply them again.
            Step step = step(module, steps.size(), false, stored.get(module.name()), true);
            steps.add(
                    missing.containsKey(module.name())
                            ? new Step(module, step.listOrder(), true, false, step.pending(), "")
                            : step);
        }
        return new ModulePlan(false, steps);
    }

    static Map<String, Stored> stored(Connection connection, boolean isBuiltIn) throws SQLException {
        Map<String, Stored> stored = new LinkedHashMap<>();
        if (MigrationHistory.exists(connection, "engine.modules")) {
            Sql.list(
                            connection,
                            "SELECT name, digest, list_order, is_installed, applied, coalesce(replaces, '') FROM engine.modules"
                                    + " WHERE is_built_in = ?::boolean ORDER BY name",
                            row -> Map.entry(
                                    row.getString(1),
                                    new Stored(
                                            row.getString(2),
                                            row.getInt(3),
                                            row.getBoolean(4),
                                            row.getString(6),
                                            MigrationHistory.of(json(row.getString(5))))),
                            Boolean.toString(isBuiltIn))
                    .forEach(entry -> stored.put(entry.getKey(), entry.getValue()));
        }
        return stored;
    }

    boolean hasWork() {
        return steps.stream().anyMatch(Step::hasWork);
    }

    /** Under the names that they run as. */
    Stream<MigrationFile> files() {
        return steps.stream().flatMap(step -> step.module().files().stream().map(step.module()::labelled));
    }

    /** Under the names that they run as. A changed manifest counts as a file. */
    List<MigrationFile> pending() {
        List<MigrationFile> pending = new ArrayList<>();
        for (Step step : steps) {
            step.pending().forEach(file -> pending.add(step.module().labelled(file)));
            if (step.isChanged()) {
                pending.add(step.module().manifestFile());
            }
        }
        return pending;
    }

    private static Step step(
            GameModule module, int listOrder, boolean isForced, @Nullable Stored earlier, boolean isInstalled) {
        boolean isChanged = earlier == null || isForced || !earlier.digest().equals(module.digest());
        MigrationHistory history = earlier == null ? MigrationHistory.empty() : earlier.history();
        List<MigrationFile> pending = isInstalled ? history.pending(module.files()) : List.of();
        String replaced = earlier == null ? "" : earlier.replaces();
        boolean overridesLess = !replaced.equals(module.manifest().replaces())
                || history.statusOf(module.files()).stream().anyMatch(file -> file.state() == FileStatus.State.MISSING);
        return replaced.isEmpty() || !isChanged || !overridesLess
                ? new Step(module, listOrder, isInstalled, isChanged, pending, "")
                : new Step(
                        module,
                        listOrder,
                        isInstalled,
                        true,
                        Stream.concat(pending.stream(), module.functions().stream())
                                .distinct()
                                .toList(),
                        replaced);
    }

    /** Each after those that it depends on, and otherwise in the order given. */
    private static List<GameModule> inOrder(List<GameModule> modules) {
        Map<String, GameModule> providers = new HashMap<>();
        modules.forEach(module -> providers.put(module.manifest().replaces(), module));
        modules.forEach(module -> providers.put(module.name(), module));
        Map<String, GameModule> ordered = new LinkedHashMap<>();
        modules.forEach(module -> place(module, providers, List.of(), ordered));
        return List.copyOf(ordered.values());
    }

    private static void place(
            GameModule module, Map<String, GameModule> providers, List<String> chain, Map<String, GameModule> ordered) {
        if (ordered.containsKey(module.name())) {
            return;
        }
        List<String> longer =
                Stream.concat(chain.stream(), Stream.of(module.name())).toList();
        if (chain.contains(module.name())) {
            throw new Problem(module.manifestFile().path() + ": modules depend on each other in a circle: "
                    + String.join(", ", longer.subList(chain.indexOf(module.name()), longer.size())) + ".");
        }
        for (String needed : module.manifest().comesAfter()) {
            GameModule provider = providers.get(needed);
            if (provider != null) {
                place(provider, providers, longer, ordered);
            }
        }
        ordered.put(module.name(), module);
    }

    private static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text);
    }
}
