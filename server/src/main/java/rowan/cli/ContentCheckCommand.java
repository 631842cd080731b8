package rowan.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import rowan.content.ContentCheck;
import rowan.content.Finding;
import rowan.protocol.text.Controls;

@Command(
        name = "check",
        description = "Try the pending files on a copy of the world and on a new one, and say what they would do.")
@SuppressWarnings("NullAway.Init")
final class ContentCheckCommand implements Callable<Integer> {
    private static final int MAX_LISTED = 20;

    @Spec
    private CommandSpec spec;

    @Mixin
    private ContentTarget target;

    @Mixin
    private ContentOptions content;

    @Option(names = "--all", description = "List everything, and not only the first " + MAX_LISTED + " of each kind.")
    private boolean all;

    @Option(names = "--strict", description = "Exit with 1 after a warning too.")
    private boolean strict;

    @Option(names = "--live-only", description = "Do not also build a new world from the files.")
    private boolean liveOnly;

    @Option(names = "--prune", description = "Also show what 'apply --prune' would remove.")
    private boolean prune;

    @Mixin
    private ScratchOptions scratch;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        ContentCheck.Options options = new ContentCheck.Options(scratch.server(), liveOnly, prune);
        ContentCheck.Report report =
                target.read(database -> ContentCheck.run(database, content.world(), content.folder(), options));
        if (!report.errors().isEmpty()) {
            printByKind("Warning, ", report.warnings());
            report.errors().forEach(error -> spec.commandLine().getErr().println("rowan: " + error));
            return ExitCode.SOFTWARE;
        }
        if (report.files().isEmpty()) {
            out.println("No file is pending in " + content.home() + ".");
        } else {
            print("Checked on " + (report.isOfLiveWorld() ? "a copy of the world" : "a new world"), report.files());
        }
        if (report.buildsNewWorldToo()) {
            out.println("The files also build a new world.");
        }
        printByKind("Would be ", report.changes());
        printByKind("Warning, ", report.warnings());
        int warnings = report.warnings().size();
        out.printf("No errors, %s warning%s.%n", warnings == 0 ? "no" : warnings, warnings == 1 ? "" : "s");
        return strict && warnings > 0 ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private void printByKind(String lead, List<Finding> findings) {
        findings.stream()
                .collect(Collectors.groupingBy(
                        Finding::kind, LinkedHashMap::new, Collectors.mapping(Finding::text, Collectors.toList())))
                .forEach((kind, lines) -> print(lead + kind, lines));
    }

    private void print(String heading, List<String> lines) {
        PrintWriter out = spec.commandLine().getOut();
        int shown = all ? lines.size() : Math.min(lines.size(), MAX_LISTED);
        out.println(heading + " (" + lines.size() + "):");
        lines.subList(0, shown).forEach(line -> out.print(Controls.clean(line).indent(2)));
        if (shown < lines.size()) {
            out.println("  and " + (lines.size() - shown) + " more, which --all lists");
        }
    }
}
