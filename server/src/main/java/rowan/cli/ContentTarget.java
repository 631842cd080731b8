package rowan.cli;

import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import rowan.database.Database;
import rowan.database.DatabaseAddress;

/** The database of a content command, which need not exist. */
@SuppressWarnings("NullAway.Init")
final class ContentTarget {
    @Mixin
    private DatabaseOptions options;

    /** Makes the data folder if there is none. */
    Database open() {
        return options.openForCommand();
    }

    /** Creates nothing: the reader gets no address if there is no database yet. */
    <T> T read(Function<Optional<DatabaseAddress>, T> reader) {
        if (options.isAbsent()) {
            return reader.apply(Optional.empty());
        }
        try (Database database = open()) {
            return reader.apply(Optional.of(database.address()));
        }
    }
}
