package rowan.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rowan.content.NewFile;

@Command(name = "new", description = "Write a starting file in the content folder, and print its path.")
@SuppressWarnings("NullAway.Init")
final class ContentNewCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    /** Unused, but a script may give every content command the same flags. */
    @Mixin
    @SuppressWarnings("UnusedVariable")
    private DatabaseOptions database;

    @Mixin
    private ContentOptions content;

    @Parameters(paramLabel = "NAME", arity = "1..*", description = "What it is about, such as a zone's name.")
    private List<String> name;

    @Option(names = "--once", description = "Write the next V file, which runs once, and not an R__ file.")
    private boolean once;

    @Override
    public void run() {
        spec.commandLine().getOut().println(NewFile.write(content.home(), String.join(" ", name), once));
    }
}
