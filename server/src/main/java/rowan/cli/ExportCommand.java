package rowan.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import rowan.Problem;
import rowan.database.Database;
import rowan.export.Export;
import rowan.export.ExportedFile;

@Command(name = "export", description = "Writes what was built in the game or console as a migration.")
@SuppressWarnings("NullAway.Init")
final class ExportCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DatabaseOptions databaseOptions;

    @Mixin
    private ContentOptions contentOptions;

    @Option(names = "--zone", paramLabel = "ZONE", description = "Write this whole zone, wherever it was defined.")
    private @Nullable String zone;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write to a file, such as content/R__built.sql (default: standard output).")
    private @Nullable Path out;

    @Override
    public void run() {
        try (Database database = databaseOptions.openForCommand()) {
            contentOptions.migrateIfNew(database.address());
            ExportedFile export = Export.of(database.address(), zone);
            if (out != null) {
                export.save(out, database.address());
                spec.commandLine().getErr().println("Exported to " + out + ".");
                return;
            }
            PrintWriter writer = spec.commandLine().getOut();
            writer.print(export.text());
            if (writer.checkError()) {
                throw new Problem("Cannot write to standard output, so the export is incomplete.");
            }
        }
    }
}
