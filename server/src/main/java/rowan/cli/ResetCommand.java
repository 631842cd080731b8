package rowan.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import rowan.Problem;
import rowan.backup.WorldReset;
import rowan.database.DatabaseAddress;

@Command(name = "reset", description = "Restart the world from its content. Accounts stay, and characters start over.")
@SuppressWarnings("NullAway.Init")
final class ResetCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ContentTarget target;

    @Mixin
    private ContentOptions content;

    @Mixin
    private BackupOptions backups;

    @Mixin
    private OverwriteOptions overwrite;

    @Option(names = "--yes", description = "Do not ask for confirmation.")
    private boolean yes;

    @Override
    public void run() {
        int kept = target.read(database ->
                reset(database.orElseThrow(() -> new Problem("There is no world to reset. Check --data or --db."))));
        spec.commandLine()
                .getOut()
                .println("The world is as its content makes it. " + kept
                        + (kept == 1 ? " account was kept." : " accounts were kept."));
    }

    private int reset(DatabaseAddress address) {
        PrintWriter err = spec.commandLine().getErr();
        backups.takeBeforeUpgrade(address, err);
        content.declareSharing(address);
        return WorldReset.run(
                address,
                content.world(),
                content.folder(),
                overwrite.tables(),
                warning -> err.println("Warning: " + warning),
                () -> {
                    if (!yes) {
                        confirm(address, err);
                    }
                });
    }

    private static void confirm(DatabaseAddress address, PrintWriter err) {
        err.println("This restarts the world in " + address + " from its content.");
        err.println("Accounts, roles, bans and mail stay. Every character loses its things, coins, levels and quests.");
        err.println("Only a backup can undo it: 'rowan backup FILE'.");
        err.print("Type yes to reset: ");
        err.flush();
        try {
            String answer = new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine();
            if (answer == null || !answer.strip().equalsIgnoreCase("yes")) {
                throw new Problem("The reset was not confirmed, and nothing was changed. Answer yes, or give --yes.");
            }
        } catch (IOException e) {
            throw new Problem("Cannot read an answer: " + e.getMessage() + ". Give --yes instead.", e);
        }
    }
}
