package rowan.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rowan.content.ModuleStatus;
import rowan.content.NewModule;

@Command(
        name = "module",
        description = "List the game's modules, or start one of your own.",
        subcommands = {ModuleCommand.ListAll.class, ModuleCommand.New.class, ModuleCommand.Copy.class})
final class ModuleCommand {
    /** Each takes the database's flags, so that a script may give them all the same ones. */
    @SuppressWarnings("NullAway.Init")
    abstract static class Subcommand implements Runnable {
        @Spec
        CommandSpec spec;

        @Mixin
        ContentTarget target;

        @Mixin
        ContentOptions content;

        /** The path goes to standard output alone, for scripts. */
        void report(Path folder, String nextStep) {
            spec.commandLine().getOut().println(folder);
            spec.commandLine().getErr().println(nextStep);
        }
    }

    @Command(name = "list", description = "Show each module: on or off, whose it is, and what it depends on.")
    static final class ListAll extends Subcommand {
        @Override
        public void run() {
            List<ModuleStatus> modules = target.read(world -> ModuleStatus.of(world, content.folder()));
            int nameWidth = modules.stream()
                    .mapToInt(module -> module.name().length())
                    .max()
                    .orElse(1);
            int dependsWidth = modules.stream()
                    .mapToInt(module -> depends(module).length())
                    .max()
                    .orElse(1);
            String format =
                    "%-" + nameWidth + "s  %-5s  %-10s  %-" + Math.max(dependsWidth, "DEPENDS".length()) + "s  %s";
            PrintWriter out = spec.commandLine().getOut();
            out.println(format.formatted("MODULE", "STATE", "WHOSE", "DEPENDS", "NOTE"));
            for (ModuleStatus module : modules) {
                out.println(format.formatted(
                                module.name(),
                                module.isOn() ? "on" : "off",
                                module.isBuiltIn() ? "built-in" : "operator's",
                                depends(module),
                                module.note())
                        .stripTrailing());
            }
        }

        private static String depends(ModuleStatus module) {
            return module.depends().isEmpty() ? "-" : String.join(", ", module.depends());
        }
    }

    @Command(name = "new", description = "Write a module with a working verb and its test, and print its path.")
    @SuppressWarnings("NullAway.Init")
    static final class New extends Subcommand {
        @Parameters(paramLabel = "NAME", description = "In small letters, such as fishing.")
        private String name;

        @Override
        public void run() {
            report(
                    NewModule.write(content.home(), name),
                    "Run 'rowan test' and 'rowan content apply'. Then type: try " + NewModule.wordsOf(name));
        }
    }

    @Command(
            name = "copy",
            description = "Write a built-in module's rules as a replacement to edit, and print its path.")
    @SuppressWarnings("NullAway.Init")
    static final class Copy extends Subcommand {
        @Parameters(paramLabel = "NAME", description = "A built-in module, such as shops.")
        private String name;

        @Override
        public void run() {
            report(
                    NewModule.copy(content.home(), name),
                    "It takes the place of the built-in module at the next 'rowan content apply'.");
        }
    }
}
