package rowan.transcript;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.Patch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rowan.Problem;
import rowan.content.BundledWorld;
import rowan.database.FileErrors;
import rowan.database.SqlText;

/** A transcript file: its steps, and what it says that they show. Line endings and trailing spaces do not count. */
public final class Transcript {
    /** Of the file, and of what its play shows. */
    static final int MAX_LINES = 10_000;

    private static final int MAX_DIFF_LINES = 200;
    private static final int CONTEXT_LINES = 3;
    private static final Pattern OUTPUT = Pattern.compile("(?s) {4}(\\w+\\||=)( .*)?");

    private final Path file;
    private final List<String> lines;
    private final List<Step> steps = new ArrayList<>();
    private Optional<BundledWorld> world = Optional.empty();

    private Transcript(Path file, List<String> lines) {
        this.file = file;
        this.lines = lines;
    }

    /** Refuses a file with a step that is not understood, and names its line. */
    public static Transcript read(Path file) {
        Transcript transcript = new Transcript(
                file,
                SqlText.read(file, file.toString())
                        .lines()
                        .limit(MAX_LINES + 1)
                        .map(String::stripTrailing)
                        .toList());
        transcript.parse();
        return transcript;
    }

    public Path file() {
        return file;
    }

    /** What its {@code world:} step names. */
    public Optional<BundledWorld> world() {
        return world;
    }

    /** Empty if it was played as written, or else the place of the first difference and a unified diff. */
    public Optional<String> diff(List<String> played) {
        if (lines.equals(played)) {
            return Optional.empty();
        }
        Patch<String> patch = DiffUtils.diff(lines, played);
        int first = patch.getDeltas().get(0).getSource().getPosition();
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff("expected", "played", lines, patch, CONTEXT_LINES);
        return Optional.of(at(Math.min(first + 1, lines.size())) + "the game showed something else\n"
                + String.join("\n", diff.subList(0, Math.min(diff.size(), MAX_DIFF_LINES)))
                + (diff.size() > MAX_DIFF_LINES ? "\nand " + (diff.size() - MAX_DIFF_LINES) + " more lines" : ""));
    }

    /** Replaces the file, in UTF-8 with LF. */
    public void update(List<String> played) {
        try {
            Files.writeString(file, String.join("\n", played) + "\n");
        } catch (IOException e) {
            throw new Problem("Cannot write " + file + ": " + FileErrors.describe(e), e);
        }
    }

    List<Step> steps() {
        return steps;
    }

    /** The start of a message about a line. */
    String at(int line) {
        return file + ":" + line + ": ";
    }

    private void parse() {
        if (lines.size() > MAX_LINES) {
            throw new Problem(at(MAX_LINES + 1) + "a transcript has at most " + MAX_LINES + " lines. Split it.");
        }
        for (int start = 0, end; start < lines.size(); start = end) {
            List<String> written = new ArrayList<>();
            for (end = start; end == start || (end < lines.size() && isIndented(end)); end++) {
                if (!OUTPUT.matcher(lines.get(end)).matches()) {
                    written.add(lines.get(end));
                }
            }
            add(start, String.join("\n", written));
        }
        if (steps.stream().allMatch(step -> step.kind() == Step.Kind.COMMENT || step.kind() == Step.Kind.WORLD)) {
            throw new Problem(at(1) + "this transcript has no steps, so it tests nothing.");
        }
    }

    private void add(int index, String text) {
        Step step = Step.parse(index + 1, text).orElseThrow(() -> notUnderstood(index));
        if (step.kind() == Step.Kind.WORLD) {
            if (steps.stream().anyMatch(earlier -> earlier.kind() != Step.Kind.COMMENT)) {
                throw new Problem(at(step.line()) + "only comments may come before 'world:'.");
            }
            world = Optional.of(Stream.of(BundledWorld.values())
                    .filter(bundled -> bundled.toString().equals(step.argument(0)))
                    .findFirst()
                    .orElseThrow(() -> new Problem(at(step.line()) + "no world is called " + step.argument(0)
                            + ". The worlds are " + Arrays.toString(BundledWorld.values()) + ".")));
        }
        steps.add(step);
    }

    private Problem notUnderstood(int index) {
        String first = lines.get(index);
        if (Step.parse(index + 1, first).isEmpty()) {
            return new Problem(at(index + 1) + "this is not a step: " + first
                    + "\nSteps look like 'players: Ann', 'Ann> look', 'wait 5 s' or 'sql: SELECT …'.");
        }
        int stray = index + 1;
        while (OUTPUT.matcher(lines.get(stray)).matches()) {
            stray++;
        }
        return new Problem(at(stray + 1) + "this line continues no step: "
                + lines.get(stray).strip()
                + "\nOutput is indented by four spaces, as in '    Ann| Taken.', and a blank line ends a step's SQL.");
    }

    private boolean isIndented(int index) {
        return lines.get(index).startsWith("  ");
    }
}
