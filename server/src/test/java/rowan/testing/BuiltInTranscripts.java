package rowan.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import rowan.content.BundledWorld;
import rowan.transcript.Transcript;
import rowan.transcript.TranscriptFiles;
import rowan.transcript.TranscriptRunner;

/** The transcripts of the kernel and the built-in modules. */
public final class BuiltInTranscripts {
    private BuiltInTranscripts() {}

    public static List<Path> all() {
        return Stream.of("../db-migrations/src/main/resources/db/kernel", "..")
                .flatMap(root -> TranscriptFiles.ofContent(Path.of(root)).stream())
                .toList();
    }

    /** Those of the modules in {@code -Dmodule=A,B} whose names hold a word of {@code -Dtranscripts=A,B}. */
    public static List<Path> chosen() {
        List<Path> files = all().stream()
                .filter(file -> listedIn("module").anyMatch(name -> name.isEmpty() || name.equals(moduleOf(file))))
                .filter(file ->
                        listedIn("transcripts").anyMatch(file.getFileName().toString()::contains))
                .toList();
        if (files.isEmpty()) {
            throw new AssertionError("-Dmodule and -Dtranscripts choose no transcript");
        }
        return files;
    }

    private static Stream<String> listedIn(String property) {
        return Stream.of(System.getProperty(property, "").split(",", -1));
    }

    public static String nameOf(Path file) {
        return moduleOf(file) + "/" + file.getFileName();
    }

    /** The module's name, or "kernel". */
    public static String moduleOf(Path file) {
        return file.getParent().getParent().getFileName().toString();
    }

    /** Plays it on a new database, after the given SQL, and returns the lines of what happened. */
    public static List<String> play(Transcript transcript, List<String> setup) {
        try (TestDatabase database = TestDatabase.of(transcript.world().orElse(BundledWorld.NONE))) {
            return TranscriptRunner.play(transcript, database.address(), setup, true)
                    .lines();
        }
    }
}
