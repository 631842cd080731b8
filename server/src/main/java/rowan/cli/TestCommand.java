package rowan.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rowan.Problem;
import rowan.content.ScratchWorlds;
import rowan.protocol.text.Controls;
import rowan.transcript.Transcript;
import rowan.transcript.TranscriptFiles;
import rowan.transcript.TranscriptRunner;

@Command(name = "test", description = "Play transcripts on scratch worlds built from your content.")
@SuppressWarnings("NullAway.Init")
final class TestCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ContentTarget target;

    @Mixin
    private ContentOptions content;

    @Mixin
    private ScratchOptions scratch;

    @Parameters(
            paramLabel = "PATH",
            description = "Transcripts, or folders of them (default: content/tests and content/modules/*/tests).")
    private List<Path> paths = new ArrayList<>();

    @Option(names = "--update", description = "Rewrite each transcript with what the game showed.")
    private boolean update;

    @Option(names = "--uncached", description = "Play with nothing cached and no preconditions, to test those.")
    private boolean uncached;

    private enum Verdict {
        PASSED,
        UPDATED,
        FAILED
    }

    /** @param details what to print under the file's name */
    private record Result(Verdict verdict, List<String> details) {}

    @Override
    public Integer call() {
        List<Path> files = transcripts();
        return target.read(live -> {
            try (ScratchWorlds worlds = new ScratchWorlds(live, scratch.server(), content.world(), content.folder())) {
                return playAll(files, worlds);
            }
        });
    }

    private List<Path> transcripts() {
        if (!paths.isEmpty()) {
            return paths.stream()
                    .flatMap(path -> TranscriptFiles.at(path).stream())
                    .map(Path::normalize)
                    .distinct()
                    .toList();
        }
        List<Path> files = TranscriptFiles.ofContent(content.home());
        if (files.isEmpty()) {
            throw new Problem("There is no transcript, named like NAME.txt, in %s or in the tests of a module in %s."
                    .formatted(content.home().resolve("tests"), content.home().resolve("modules")));
        }
        return files;
    }

    private int playAll(List<Path> files, ScratchWorlds worlds) {
        PrintWriter out = spec.commandLine().getOut();
        List<Verdict> verdicts = new ArrayList<>();
        for (Path file : files) {
            Result result = play(file, worlds);
            if (worlds.isClosed()) {
                return ExitCode.SOFTWARE;
            }
            verdicts.add(result.verdict());
            out.printf("%-7s %s%n", result.verdict(), Controls.clean(file.toString()));
            result.details().forEach(detail -> out.println(Controls.clean(detail)));
        }
        int failures = Collections.frequency(verdicts, Verdict.FAILED);
        out.printf(
                "%s passed, %s%s failed.%n",
                Collections.frequency(verdicts, Verdict.PASSED),
                update ? Collections.frequency(verdicts, Verdict.UPDATED) + " updated, " : "",
                failures);
        return failures == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private Result play(Path file, ScratchWorlds worlds) {
        try {
            Transcript transcript = Transcript.read(file);
            TranscriptRunner.Played played = worlds.withWorldFor(
                    file,
                    transcript.world(),
                    database -> TranscriptRunner.play(transcript, database, List.of(), !uncached));
            Optional<String> diff = transcript.diff(played.lines());
            List<String> details = new ArrayList<>(played.warnings());
            if (diff.isEmpty()) {
                return new Result(Verdict.PASSED, details);
            } else if (update) {
                transcript.update(played.lines());
                return new Result(Verdict.UPDATED, details);
            }
            details.add(diff.get());
            return new Result(Verdict.FAILED, details);
        } catch (Problem e) {
            return new Result(Verdict.FAILED, List.of(String.valueOf(e.getMessage())));
        }
    }
}
