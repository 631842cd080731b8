package rowan.content;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The choice of bundled world. */
public enum BundledWorld {
    STARTER("starter", "starter_extras"),
    /** Enables no module, and so takes no name that an operator's content from 0.1.0 may use. */
    PLAIN_STARTER("starter"),
    STATION("station"),
    NONE;

    private static final Map<String, List<MigrationFile>> FILES = new ConcurrentHashMap<>();

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> folders;

    BundledWorld(String... folders) {
        this.folders = List.of(folders);
    }

    List<MigrationFile> files() {
        return folders.stream()
                .flatMap(folder -> FILES.computeIfAbsent("db/" + folder, MigrationFolder::onClasspath).stream())
                .sorted(MigrationFile.RUNNING_ORDER)
                .toList();
    }

    static Stream<MigrationFile> allFiles() {
        return Stream.of(values()).flatMap(world -> world.files().stream());
    }

    /** Whether a world of this kind may be opened with that {@code --world}. */
    boolean answersTo(BundledWorld wanted) {
        return this == wanted || (this == PLAIN_STARTER && wanted == STARTER);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
