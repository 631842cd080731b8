package rowan.transcript;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import rowan.Problem;
import rowan.database.FileErrors;

/** Finds transcripts: the {@code .txt} files of test folders. */
public final class TranscriptFiles {
    private static final int MAX_FILES = 10_000;
    private static final String TESTS = "tests";

    private TranscriptFiles() {}

    /** Those of a content folder's own {@code tests}, then those of its modules. */
    public static List<Path> ofContent(Path content) {
        Stream<Path> modules = walk(content.resolve("modules"), 1).stream().skip(1);
        return Stream.concat(Stream.of(content), modules)
                .flatMap(folder -> under(folder.resolve(TESTS)).stream())
                .toList();
    }

    /** A file, or those of a folder. Of a module or a content folder, only the tests count. */
    public static List<Path> at(Path path) {
        if (!Files.exists(path)) {
            throw new Problem(path + " does not exist. Name a transcript, or a folder of them.");
        }
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> tests = ofContent(path);
        List<Path> files = tests.isEmpty() ? under(path) : tests;
        if (files.isEmpty()) {
            throw new Problem("There is no transcript, named like NAME.txt, in " + path + ".");
        }
        return files;
    }

    private static List<Path> under(Path folder) {
        return walk(folder, Integer.MAX_VALUE).stream()
                .filter(path -> path.toString().toLowerCase(Locale.ROOT).endsWith(".txt") && Files.isRegularFile(path))
                .toList();
    }

    /** Sorted, so the folder itself comes first. Hidden files and editors' copies are left out. */
    private static List<Path> walk(Path folder, int depth) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> tree = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> paths = tree.limit(MAX_FILES + 1).sorted().toList();
            if (paths.size() > MAX_FILES) {
                throw new IOException("it holds more than " + MAX_FILES + " files");
            }
            return paths.stream()
                    .filter(path -> !isHidden(folder.relativize(path)))
                    .toList();
        } catch (UncheckedIOException e) {
            throw unreadable(folder, Objects.requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw unreadable(folder, e);
        }
    }

    private static boolean isHidden(Path path) {
        return StreamSupport.stream(path.spliterator(), false)
                .anyMatch(name -> name.toString().matches("[.#].*"));
    }

    private static Problem unreadable(Path folder, IOException cause) {
        return new Problem("Cannot look for transcripts in " + folder + ": " + FileErrors.describe(cause), cause);
    }
}
