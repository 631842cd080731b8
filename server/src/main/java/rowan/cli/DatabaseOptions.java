package rowan.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rowan.content.Release;
import rowan.database.Database;
import rowan.database.DatabaseAddress;
import rowan.database.EmbeddedDatabase;
import rowan.database.OutsideDatabase;

/** The flags that say where the world is kept. */
public final class DatabaseOptions {
    @Option(names = "--data", paramLabel = "DIR", description = "Home of the embedded PostgreSQL (default: ./data).")
    private Path data = Path.of("data");

    @Option(
            names = "--db",
            paramLabel = "URL",
            description = "An outside PostgreSQL, 15 or newer, as a postgres or JDBC URL.")
    private @Nullable String url;

    /** Refuses a data folder that already has a server. */
    public Database openForServer() {
        return unlessNewer(
                url == null ? EmbeddedDatabase.openForServer(data) : OutsideDatabase.open(DatabaseAddress.parse(url)));
    }

    public Database openForStandby() {
        return unlessNewer(
                url == null ? EmbeddedDatabase.openForStandby(data) : OutsideDatabase.open(DatabaseAddress.parse(url)));
    }

    /** Reaches a running server's database, or starts the database until it is closed. */
    public Database openForCommand() {
        return unlessNewer(
                url == null ? EmbeddedDatabase.openForCommand(data) : OutsideDatabase.open(DatabaseAddress.parse(url)));
    }

    /** Whether it is the embedded one, and has yet to be made. */
    boolean isAbsent() {
        return url == null && !Files.exists(data.resolve("cluster"));
    }

    private static Database unlessNewer(Database database) {
        try {
            Release.refuseNewer(database.address());
            return database;
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }
}
