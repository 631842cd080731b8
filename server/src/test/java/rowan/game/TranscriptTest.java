package rowan.game;

import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import rowan.testing.BuiltInTranscripts;
import rowan.transcript.Transcript;

/**
 * {@code -Dmodule=A,B} plays only those modules' transcripts, and {@code -Dtranscripts=A,B} only those with such a word
 * in their name. {@code -Dupdate=true} rewrites them. What happened is left in {@code target/transcripts}.
 */
class TranscriptTest {
    private static final Path PLAYED = Path.of("target/transcripts");

    @TestFactory
    @Execution(ExecutionMode.CONCURRENT)
    List<DynamicTest> everyPlayerSeesExactlyWhatTheTranscriptSays() throws IOException {
        Files.createDirectories(PLAYED);
        return BuiltInTranscripts.chosen().stream()
                .map(file -> DynamicTest.dynamicTest(BuiltInTranscripts.nameOf(file), () -> check(file)))
                .toList();
    }

    private static void check(Path file) throws IOException {
        Transcript transcript = Transcript.read(file);
        List<String> played = BuiltInTranscripts.play(transcript, BuiltInTranscripts.enabledFor(file), List.of(), true);
        Files.write(PLAYED.resolve(file.getFileName()), played);
        transcript.diff(played).ifPresent(diff -> {
            if (Boolean.getBoolean("update")) {
                transcript.update(played);
            } else {
                fail(diff);
            }
        });
    }
}
