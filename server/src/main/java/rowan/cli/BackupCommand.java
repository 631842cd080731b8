package rowan.cli;

import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rowan.Problem;
import rowan.backup.Backup;
import rowan.backup.Manifest;
import rowan.database.DatabaseAddress;

@Command(name = "backup", description = "Save the whole world to a file, whether or not the game is running.")
@SuppressWarnings("NullAway.Init")
final class BackupCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ContentTarget target;

    /** Accepted so that one set of flags serves every command. */
    @Mixin
    @SuppressWarnings("unused")
    private ContentOptions content;

    @Parameters(paramLabel = "FILE", description = "The file to write. It may replace an earlier backup.")
    private Path file;

    @Override
    public void run() {
        if (file.toString().equals("-")) {
            throw new Problem("A backup cannot go to standard output. Name a file.");
        }
        Manifest saved = target.read(database ->
                save(database.orElseThrow(() -> new Problem("There is no world to back up. Check --data or --db."))));
        spec.commandLine()
                .getOut()
                .printf(
                        Locale.ROOT,
                        "Saved %,d rows of %,d tables to %s (%,.1f MB).%n",
                        saved.rows(),
                        saved.tables().size(),
                        file,
                        file.toFile().length() / 1e6);
    }

    private Manifest save(DatabaseAddress address) {
        return Backup.save(address, file, warning -> spec.commandLine().getErr().println("Warning: " + warning));
    }
}
