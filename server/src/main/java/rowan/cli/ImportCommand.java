package rowan.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rowan.Problem;
import rowan.areas.AreaReader;
import rowan.areas.AreaWorld;
import rowan.importing.Importer;
import rowan.importing.InvalidOptionException;

@Command(
        name = "import",
        description = "Turn the area files of CircleMUD 3, tbaMUD, ROM 2.4 and Merc 2 into content migrations.",
        footer = {
            "",
            "The dialect of each file is detected. In a folder or a zip, these are read: .are, .wld, .mob, .obj, .zon, .shp, .trg, .qst, .hlp and Circle's socials. An index or an area.lst decides for its folder; to add a file that it leaves out, give that file as a source too. Of two records with one vnum, the first is kept.",
            "",
            "SMAUG, ROT, ACK, Envy and ROM 2.3 are refused with file and line, as is a file that is cut short.",
            "",
            "Limits: " + AreaReader.MAX_FILE_MEBIBYTES + " MiB for a file, " + AreaReader.MAX_TOTAL_MEBIBYTES
                    + " MiB for a zip and for the text of a whole import, and " + AreaReader.MAX_ENTRIES
                    + " entries in a folder or a zip. A zip is never unpacked."
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the required fields.
final class ImportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SOURCE", arity = "1..*", description = "An area file, a world folder or a zip.")
    private List<Path> sources;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "The folder to write to, one file for each zone.")
    private Path out;

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Write the counts, every warning and all that has no equivalent, as JSON.")
    private @Nullable Path reportFile;

    @Option(
            names = "--prefix",
            paramLabel = "WORD",
            description = "Begin every key with this, to keep two imports with the same vnums apart.")
    private @Nullable String prefix;

    @Option(names = "--start", paramLabel = "VNUM", description = "The room in which new characters begin.")
    private @Nullable Integer start;

    @Option(
            names = "--keep-going",
            description =
                    "Name the files that cannot be read, and succeed with the rest. Without it, one bad file means that nothing is written.")
    private boolean keepGoing;

    @Option(
            names = "--overwrite",
            description = "Replace files in DIR even if they were edited, or not written by an import.")
    private boolean overwrite;

    @Override
    public Integer call() {
        PrintWriter err = spec.commandLine().getErr();
        try (ProgressLine progress = new ProgressLine(err, ProgressLine.onTerminal())) {
            AreaWorld world = AreaReader.read(
                    sources,
                    (file, number, total) -> progress.show(
                            "Reading " + number + "/" + total + " " + file.substring(file.lastIndexOf('/') + 1)));
            progress.clear();
            world.errors().forEach(error -> err.println(ImportReport.printable("error: " + error)));
            requireSomethingToWrite(world);
            progress.show("Converting " + ImportReport.count(world.zones().size(), "zone"));
            Importer.Result result = Importer.convert(world, new Importer.Options(prefix, start));
            ImportFolder folder = new ImportFolder(out, result.files(), overwrite);
            ImportReport report = new ImportReport(world, result, folder);
            progress.show("Writing " + ImportReport.count(result.files().size(), "file"));
            write(folder, report);
            progress.clear();
            report.printWarnings(err, reportFile);
            report.printSummary(spec.commandLine().getOut(), reportFile);
            return ExitCode.OK;
        } catch (InvalidOptionException e) {
            throw new Problem(String.valueOf(e.getMessage()), e);
        }
    }

    private void requireSomethingToWrite(AreaWorld world) {
        if (world.zones().isEmpty()) {
            world.leftOut()
                    .forEach(file -> spec.commandLine().getErr().println(ImportReport.printable("left out: " + file)));
            throw new Problem(
                    world.errors().isEmpty()
                            ? "nothing was written: the sources hold no rooms, mobiles, objects, resets, helps or socials."
                            : "nothing was written, since nothing could be read. See 'rowan import --help' for what can be.");
        }
        if (!world.errors().isEmpty() && !keepGoing) {
            throw new Problem("nothing was written, since "
                    + ImportReport.count(world.errors().size(), "file")
                    + " could not be read. Add --keep-going to import the rest.");
        }
    }

    /** The report goes first, so that a mistake in its path leaves the content as it was. */
    private void write(ImportFolder folder, ImportReport report) {
        if (reportFile != null) {
            try {
                Path parent = reportFile.toAbsolutePath().getParent();
                if (parent != null && !Files.isDirectory(parent)) {
                    Files.createDirectories(parent);
                }
                Files.writeString(reportFile, report.json());
            } catch (IOException failure) {
                throw ImportFolder.cannotWrite(reportFile, "--report", failure);
            }
        }
        folder.write();
    }
}
