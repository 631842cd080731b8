package rowan.testing;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import rowan.content.BuiltInModules;
import rowan.rules.Manifest;

/** The built-in modules that can be switched off. Every set is in order of name, so that a seeded choice repeats. */
public final class OptionalModules {
    private static final Map<String, Manifest> MANIFESTS = BuiltInModules.load().manifests();

    private OptionalModules() {}

    public static Set<String> all() {
        Set<String> names = new TreeSet<>(MANIFESTS.keySet());
        names.removeIf(name -> MANIFESTS.get(name).required());
        return names;
    }

    /** Those that are off until they are enabled. */
    public static Set<String> optIn() {
        Set<String> names = all();
        names.removeIf(name -> !MANIFESTS.get(name).optIn());
        return names;
    }

    /** The module, and all that must be on while it is. */
    public static Set<String> withDependencies(String module) {
        Manifest manifest = MANIFESTS.get(module);
        if (manifest == null) {
            throw new IllegalArgumentException("there is no module '" + module + "'");
        }
        Set<String> names = new TreeSet<>(Set.of(module));
        manifest.depends().forEach(other -> names.addAll(withDependencies(other)));
        return names;
    }

    /** The module, and all that must be off while it is. */
    public static Set<String> withDependents(String module) {
        Set<String> names = all();
        names.removeIf(other -> !withDependencies(other).contains(module));
        return names;
    }

    /** Statements that switch them on, each after those that it depends on. */
    public static List<String> switchOn(Collection<String> modules) {
        return modules.stream()
                .sorted(Comparator.comparingInt(name -> withDependencies(name).size()))
                .map("SELECT world.enable_module('%s');"::formatted)
                .toList();
    }

    /** Statements that switch them off, each before those that it depends on. */
    public static List<String> switchOff(Collection<String> modules) {
        return modules.stream()
                .sorted(Comparator.comparingInt(name -> -withDependencies(name).size()))
                .map("SELECT world.disable_module('%s')"::formatted)
                .toList();
    }
}
