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
    private static final List<Path> ROOTS =
            List.of(Path.of("../db-migrations/src/main/resources/db/kernel"), Path.of("../modules"));
    private static final Path PLAYED = Path.of("target/transcripts");

    @TestFactory
    List<DynamicTest> everyPlayerSeesExactlyWhatTheTranscriptSays() throws IOException {
        Files.createDirectories(PLAYED);
        try (Stream<Path> files = Stream.concat(Files.walk(ROOTS.get(0), 2), Files.walk(ROOTS.get(1), 3))) {
            List<DynamicTest> tests = files.filter(file -> file.getParent().endsWith("tests"))
                    .filter(file -> Stream.of(
                                    System.getProperty("transcripts", "").split(",", -1))
                            .anyMatch(file.getFileName().toString()::contains))
                    .sorted()
                    .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> check(file)))
                    .toList();
            assertThat(tests).isNotEmpty();
            return tests;
        }
    }

    private static void check(Path file) throws IOException {
        Path name = file.getFileName();
        String played = Transcript.play(Files.readString(file));
        Files.writeString(PLAYED.resolve(name), played);
        assertThat(PLAYED.resolve(name))
                .usingCharset(StandardCharsets.UTF_8)
                .hasSameTextualContentAs(file, StandardCharsets.UTF_8);
    }
}
