package rowan.content;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import rowan.Problem;
import rowan.parser.Words;
import rowan.rules.Manifest;

/** Checks that the modules which the operator's modules name exist, and that no two claim one place. */
final class ModuleGraph {
    private ModuleGraph() {}

    /** @param installed the built-in modules that this world has. Any other leaves its name to the operator */
    static void check(List<GameModule> modules, List<String> installed) {
        Set<String> builtIn = BuiltInModules.load().manifests().keySet();
        Set<String> known = new TreeSet<>(builtIn);
        modules.forEach(module -> known.add(module.name()));
        Map<String, String> replacements = new HashMap<>();
        for (GameModule module : modules) {
            Manifest manifest = module.manifest();
            String replaced = manifest.replaces();
            if (installed.contains(module.name()) && !replaced.equals(module.name())) {
                throw new Problem(("%s: there is a built-in module named %s. Add `replaces: %2$s` to take its place,"
                                + " or rename the folder.")
                        .formatted(module.manifestFile().path(), module.name()));
            }
            if (!replaced.isEmpty() && !builtIn.contains(replaced)) {
                throw mistake(module, "replaces", "there is no built-in module " + replaced + hint(replaced, builtIn));
            }
            String rival = replaced.isEmpty() ? null : replacements.put(replaced, module.name());
            if (rival != null) {
                throw mistake(
                        module,
                        "replaces",
                        "the module %s replaces %s too. Delete one, and if it has been applied call world.remove_module."
                                .formatted(rival, replaced));
            }
            for (String needed : manifest.depends()) {
                if (!known.contains(needed)) {
                    throw mistake(module, "depends", "there is no module " + needed + hint(needed, known));
                }
            }
        }
    }

    static String hint(String wanted, Set<String> names) {
        return Words.nearest(wanted, names)
                .map(name -> ". Did you mean " + name + "?")
                .orElse(". See: rowan module list");
    }

    private static Problem mistake(GameModule module, String key, String what) {
        return new Problem(ManifestError.at(module.manifestFile().path(), module.yaml(), key) + ": " + what);
    }
}
