package rowan.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import rowan.content.FileStatus;

@Command(name = "status", description = "List the applied, pending and changed files.")
@SuppressWarnings("NullAway.Init")
final class ContentStatusCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ContentTarget target;

    @Mixin
    private ContentOptions content;

    @Override
    public void run() {
        PrintWriter out = spec.commandLine().getOut();
        List<FileStatus> files = target.read(world -> FileStatus.of(world, content.folder()));
        if (files.isEmpty()) {
            out.println("There are no files in " + content.home() + ". Start one with: rowan content new NAME");
        }
        for (FileStatus file : files) {
            out.printf("%-8s %s%n", file.state().name().toLowerCase(Locale.ROOT), file.path());
            out.print(file.objection().indent(9));
        }
    }
}
