package rowan.content;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files of the bundled world, which are read once. */
final class StarterFiles {
    private static @Nullable List<MigrationFile> files;

    private StarterFiles() {}

    static synchronized List<MigrationFile> all() {
        if (files == null) {
            files = List.copyOf(MigrationFolder.onClasspath("db/starter"));
        }
        return files;
    }
}
