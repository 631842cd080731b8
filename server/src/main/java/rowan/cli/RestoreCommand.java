package rowan.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rowan.backup.BackupFile;
import rowan.backup.Manifest;
import rowan.backup.Restore;
import rowan.database.Database;

@Command(name = "restore", description = "Load a backup into an empty database, all of it or none.")
@SuppressWarnings("NullAway.Init")
final class RestoreCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private DatabaseOptions databaseOptions;

    @Mixin
    private ContentOptions content;

    @Mixin
    private OverwriteOptions overwrite;

    @Parameters(paramLabel = "FILE", description = "A file that 'rowan backup' wrote.")
    private Path file;

    @Option(names = "--force", description = "Replace the world that is there, accounts included.")
    private boolean force;

    @Override
    public void run() {
        PrintWriter err = spec.commandLine().getErr();
        // The file comes first, so that a bad one does not even make a data folder.
        try (BackupFile backup = BackupFile.open(file);
                Database database = databaseOptions.openForCommand()) {
            content.declareSharing(database.address());
            List<Manifest.Table> tables = Restore.load(
                    backup,
                    database.address(),
                    force,
                    overwrite.tables(),
                    warning -> err.println("Warning: " + warning));
            spec.commandLine()
                    .getOut()
                    .printf(
                            Locale.ROOT,
                            "Restored and verified %,d rows of %,d tables. The world is as it was at %s.%n",
                            Manifest.rowsOf(tables),
                            tables.size(),
                            backup.manifest().takenAt());
        }
    }
}
