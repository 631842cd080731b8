package rowan.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** With {@code -Dtranscripts=NAME}, plays only those so named. What happened is left in {@code target/transcripts}. */
class TranscriptTest {
    private static final Path EXPECTED = Path.of("src/test/resources/transcripts");
    private static final Path PLAYED = Path.of("target/transcripts");

    @TestFactory
    List<DynamicTest> everyPlayerSeesExactlyWhatTheTranscriptSays() throws IOException {
        Files.createDirectories(PLAYED);
        try (Stream<Path> files = Files.list(EXPECTED)) {
            List<DynamicTest> tests = files.map(file -> file.getFileName().toString())
                    .filter(name -> Stream.of(
                                    System.getProperty("transcripts", "").split(",", -1))
                            .anyMatch(name::contains))
                    .sorted()
                    .map(name -> DynamicTest.dynamicTest(name, () -> check(name)))
                    .toList();
            assertThat(tests).isNotEmpty();
            return tests;
        }
    }

    private static void check(String name) throws IOException {
        String played = Transcript.play(Files.readString(EXPECTED.resolve(name)));
        Files.writeString(PLAYED.resolve(name), played);
        assertThat(PLAYED.resolve(name))
                .usingCharset(StandardCharsets.UTF_8)
                .hasSameTextualContentAs(EXPECTED.resolve(name), StandardCharsets.UTF_8);
    }
}
