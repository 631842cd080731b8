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

    /** The module's name, or "kernel". */
    public static String moduleOf(Path file) {
        return file.getParent().getParent().getFileName().toString();
    }

    /** Plays it on a new database, after the given SQL, and returns the lines of what happened. */
    public static List<String> play(Transcript transcript, List<String> setup) {
        try (TestDatabase database = TestDatabase.of(transcript.world().orElse(BundledWorld.NONE))) {
            return TranscriptRunner.play(transcript, database.address(), setup).lines();
        }
    }
}
