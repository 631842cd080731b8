package rowan.importing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import rowan.areas.Notice;
import rowan.areas.SourceLocation;
import rowan.areas.Unsupported;

/** Collects the warnings and the unsupported features of an import. */
final class Findings {
    private final Set<Notice> warnings = new LinkedHashSet<>();
    private final Set<Unsupported> unsupported = new LinkedHashSet<>();

    void warn(SourceLocation origin, String message) {
        warnings.add(new Notice(origin, message));
    }

    /** Counts something that has no equivalent. */
    void unsupported(SourceLocation origin, String kind, String name) {
        unsupported.add(new Unsupported(origin, kind, name));
    }

    void unsupportedIf(boolean isPresent, SourceLocation origin, String kind, String name) {
        if (isPresent) {
            unsupported(origin, kind, name);
        }
    }

    /** Rounds a number and brings it into a range. It is counted if it was outside. */
    int clamp(SourceLocation origin, String name, double value, int least, int most) {
        unsupportedIf(Math.round(value) < least || Math.round(value) > most, origin, "number out of range", name);
        return Balance.within(value, least, most);
    }

    /** Counts each of the flags that is not among those that are imported. */
    void unsupportedFlags(SourceLocation origin, String kind, Set<String> flags, Set<String> imported) {
        flags.stream()
                .filter(flag -> !imported.contains(flag))
                .sorted()
                .forEach(flag -> unsupported(origin, kind, flag));
    }

    List<Notice> warnings() {
        return List.copyOf(warnings);
    }

    List<Unsupported> unsupported() {
        return List.copyOf(unsupported);
    }
}
