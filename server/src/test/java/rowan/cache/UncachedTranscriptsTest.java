package rowan.cache;

import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import rowan.testing.BuiltInTranscripts;
import rowan.testing.Slow;
import rowan.transcript.Transcript;

/**
 * Plays each transcript with and without caches, with every player taking data and showing prompts.
 * {@code -Dtranscripts=A,B} chooses some. The uncached play is left in {@code target/uncached}.
 */
@Slow
class UncachedTranscriptsTest {
    private static final Path PLAYED = Path.of("target/uncached");
    private static final Pattern LOGIN = Pattern.compile("players: *(.+)|(?:& )?(\\w+) logs in(?: with data)?");
    private static final Pattern DROP = Pattern.compile("(?:& )?(\\w+) drops link");

    @TestFactory
    @Execution(ExecutionMode.CONCURRENT)
    List<DynamicTest> cachesChangeNothingThatAPlayerIsSent() throws IOException {
        Files.createDirectories(PLAYED);
        return BuiltInTranscripts.chosen().stream()
                .map(file -> DynamicTest.dynamicTest(BuiltInTranscripts.nameOf(file), () -> compare(file)))
                .toList();
    }

    private static void compare(Path original) throws IOException {
        Path file = PLAYED.resolve(BuiltInTranscripts.nameOf(original).replace('/', '-'));
        Files.write(file, withDataAndPrompts(Files.readAllLines(original)));
        Transcript transcript = Transcript.read(file);
        Set<String> enabled = BuiltInTranscripts.enabledFor(original);
        transcript.update(BuiltInTranscripts.play(transcript, enabled, List.of(), false));

        Transcript.read(file)
                .diff(BuiltInTranscripts.play(transcript, enabled, List.of(), true))
                .ifPresent(diff -> fail(diff));
    }

    /** The added steps wait for the end of the tick in which a player logs in. */
    private static List<String> withDataAndPrompts(List<String> lines) {
        List<String> result = new ArrayList<>();
        Set<String> joined = new LinkedHashSet<>();
        for (String line : lines) {
            if (!line.startsWith("  ") && !line.startsWith("& ")) {
                joined.forEach(name -> result.addAll(List.of(name + " takes data", name + " shows prompts")));
                joined.clear();
            }
            result.add(line);
            Matcher login = LOGIN.matcher(line);
            Matcher drop = DROP.matcher(line);
            if (login.matches()) {
                joined.addAll(
                        List.of(login.group(login.group(1) == null ? 2 : 1).split("[, ]+", 0)));
            } else if (drop.matches()) {
                joined.remove(drop.group(1));
            }
        }
        return result;
    }
}
