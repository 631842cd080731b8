package rowan.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import rowan.database.Database;
import rowan.database.DatabaseAddress;

/** The database of a content command, which need not exist. */
@SuppressWarnings("NullAway.Init")
final class ContentTarget {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DatabaseOptions options;

    /** Makes the data folder if there is none. */
    Database open() {
        return options.openForCommand();
    }

    /** Creates nothing: the reader gets no address if there is no database yet. */
    <T> T read(Function<Optional<DatabaseAddress>, T> reader) {
        Path data = spec.findOption("--data").getValue();
        if (spec.findOption("--db").getValue() == null && !Files.exists(data.resolve("cluster"))) {
            return reader.apply(Optional.empty());
        }
        try (Database database = open()) {
            return reader.apply(Optional.of(database.address()));
        }
    }
}
