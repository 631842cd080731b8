package rowan.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rowan.database.DatabaseAddress;
import rowan.database.OutsideDatabase;

/** The flag that says where scratch databases are made. */
final class ScratchOptions {
    @Option(
            names = "--scratch-db",
            paramLabel = "URL",
            description = "A PostgreSQL in which to make the scratch databases (default: the world's).")
    private @Nullable String url;

    Optional<DatabaseAddress> server() {
        return Optional.ofNullable(url)
                .map(given -> OutsideDatabase.open(DatabaseAddress.parse(given)).address());
    }
}
