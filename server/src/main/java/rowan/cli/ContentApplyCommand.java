package rowan.cli;

import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import rowan.content.Migrations;
import rowan.database.Database;
import rowan.protocol.text.Controls;

@Command(name = "apply", description = "Apply all pending files or none, whether or not the game is running.")
@SuppressWarnings("NullAway.Init")
final class ContentApplyCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ContentTarget target;

    @Mixin
    private ContentOptions content;

    @Mixin
    private BackupOptions backups;

    @Option(
            names = "--prune",
            description = "Also remove what R__ files have stopped defining. 'check --prune' shows what would go.")
    private boolean prune;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        try (Database database = target.open()) {
            backups.takeBeforeUpgrade(database.address(), spec.commandLine().getErr());
            content.declareSharing(database.address());
            if (prune) {
                Migrations.Pruned pruned =
                        Migrations.applyAndPrune(database.address(), content.world(), content.folder());
                pruned.files().forEach(path -> out.println("Applied " + path));
                pruned.keys().forEach(key -> out.println("Removed " + Controls.clean(key)));
                out.println("The world is pruned.");
                return;
            }
            List<String> applied = Migrations.apply(database.address(), content.world(), content.folder());
            applied.forEach(path -> out.println("Applied " + path));
            if (applied.isEmpty()) {
                out.println("There is nothing to apply in " + content.home() + ".");
            }
        }
    }
}
