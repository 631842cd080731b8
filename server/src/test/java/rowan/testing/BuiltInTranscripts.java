package rowan.testing;

import static java.util.function.Predicate.not;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import rowan.content.BundledWorld;
import rowan.transcript.Transcript;
import rowan.transcript.TranscriptFiles;
import rowan.transcript.TranscriptRunner;

/** The transcripts of the kernel and the built-in modules. */
public final class BuiltInTranscripts {
    public static final String NEEDS = "# needs:";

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

    /** Its own module, those that it names after {@link #NEEDS}, and what they depend on. */
    public static Set<String> neededBy(Path file) {
        Set<String> needed = new TreeSet<>();
        for (String name :
                Stream.concat(Stream.of(moduleOf(file)), declaredIn(file)).toList()) {
            if (name.equals("all")) {
                OptionalModules.all().stream()
                        .filter(not(OptionalModules.optIn()::contains))
                        .forEach(needed::add);
            } else {
                needed.addAll(OptionalModules.withDependencies(name));
            }
        }
        return needed;
    }

    private static Stream<String> declaredIn(Path file) {
        try {
            return Files.readAllLines(file).stream()
                    .filter(line -> line.startsWith(NEEDS))
                    .flatMap(line -> Stream.of(line.substring(NEEDS.length()).split(",", -1)))
                    .map(String::strip);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The modules that it needs, and that are off until enabled. */
    public static Set<String> enabledFor(Path file) {
        Set<String> enabled = neededBy(file);
        enabled.retainAll(OptionalModules.optIn());
        return enabled;
    }

    /** Plays it on a new database, after the given SQL, and returns the lines of what happened. */
    public static List<String> play(Transcript transcript, List<String> setup) {
        return play(transcript, Set.of(), setup, true);
    }

    public static List<String> play(
            Transcript transcript, Set<String> enabled, List<String> setup, boolean usesCaches) {
        try (TestDatabase database = TestDatabase.of(transcript.world().orElse(BundledWorld.NONE), enabled)) {
            return TranscriptRunner.play(transcript, database.address(), setup, usesCaches)
                    .lines();
        }
    }
}
