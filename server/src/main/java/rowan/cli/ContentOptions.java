package rowan.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rowan.content.BundledWorld;
import rowan.content.Migrations;
import rowan.content.SharedDatabase;
import rowan.database.DatabaseAddress;

/** The flags that say what the world is made of. */
public final class ContentOptions {
    @Option(
            names = "--content",
            paramLabel = "DIR",
            description = "Your migrations, subfolders included (default: ./content if present).")
    private @Nullable Path content;

    @Option(
            names = "--world",
            paramLabel = "starter|station|none",
            description = "The bundled world (default: starter). The first start's choice is remembered.")
    private @Nullable BundledWorld world;

    @Option(
            names = "--shared-db",
            description = "Other applications keep tables in this database. Needed once, and then remembered.")
    private boolean isShared;

    void declareSharing(DatabaseAddress address) {
        if (isShared) {
            SharedDatabase.declare(address);
        }
    }

    /** Applies all pending migrations. */
    public void migrate(DatabaseAddress address) {
        declareSharing(address);
        Migrations.run(address, Optional.ofNullable(world), folder());
    }

    /** Sets up a new database, and applies nothing to one that a server may be running on. */
    public void migrateIfNew(DatabaseAddress address) {
        declareSharing(address);
        Migrations.runIfNew(address, Optional.ofNullable(world), folder());
    }

    Optional<BundledWorld> world() {
        return Optional.ofNullable(world);
    }

    /** Where content belongs, whether or not the folder is there yet. */
    Path home() {
        return content == null ? Path.of("content") : content;
    }

    Optional<Path> folder() {
        return Optional.ofNullable(content)
                .or(() -> Optional.of(Path.of("content")).filter(Files::isDirectory));
    }
}
