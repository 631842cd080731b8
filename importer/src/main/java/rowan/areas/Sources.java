package rowan.areas;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Finds the files to read in files, folders and zips. A zip is read in place, and never unpacked. */
final class Sources implements AutoCloseable {
    private static final Pattern ESCAPE = Pattern.compile("^/|^[A-Za-z]:|(?:^|/)\\.\\.(?:/|$)");
    private static final Pattern HIDDEN = Pattern.compile("(?:^|/)(?:\\.[^./]|__MACOSX/)");
    private static final Set<String> OTHER_ARCHIVES = Set.of("gz", "tgz", "tar", "bz2", "xz", "rar", "7z");

    final List<Notice> errors = new ArrayList<>();
    final List<Notice> warnings = new ArrayList<>();
    private final Map<String, SourceFile> chosen = new LinkedHashMap<>();
    private final Map<String, Notice> leftOut = new LinkedHashMap<>();
    private final List<ZipFile> archives = new ArrayList<>();

    void add(Path source) {
        String name = source.toString().replace(source.getFileSystem().getSeparator(), "/");
        try {
            SourceFile file = onDisk(name, source);
            if (Files.isDirectory(source)) {
                choose(file, folder(name, source));
            } else if (!Files.isRegularFile(source)) {
                errors.add(file.notice("this is not a file, a folder or a zip"));
            } else if (file.extension().equals("zip") || startsAsZip(source)) {
                choose(file, zip(file, source));
            } else if (OTHER_ARCHIVES.contains(file.extension())) {
                errors.add(file.notice("only zip archives are read; unpack this one and import the folder"));
            } else if (file.baseName().equals("area.lst") || file.baseName().equals("index")) {
                errors.add(file.notice("this lists area files; import the folder that holds it"));
            } else {
                take(file);
            }
        } catch (IOException failure) {
            errors.add(new Notice(new SourceLocation(name, 0), "cannot be read: " + reason(failure)));
        } catch (Malformed refusal) {
            errors.add(refusal.in(name));
        }
    }

    List<SourceFile> files() {
        return List.copyOf(chosen.values());
    }

    List<Notice> leftOut() {
        return leftOut.entrySet().stream()
                .filter(entry -> !chosen.containsKey(entry.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    void take(SourceFile file) {
        chosen.putIfAbsent(file.identity(), file);
    }

    void leaveOut(SourceFile file, String reason) {
        leftOut.putIfAbsent(file.identity(), file.notice(reason));
    }

    private void choose(SourceFile source, List<SourceFile> files) {
        files.sort(Comparator.comparing((SourceFile file) -> file.name().toLowerCase(Locale.ROOT))
                .thenComparing(SourceFile::name));
        for (SourceFile file : files) {
            if (file.extension().equals("zip") || OTHER_ARCHIVES.contains(file.extension())) {
                leaveOut(file, "an archive inside a source is not opened");
            }
        }
        if (new Selection(this, files).choose() == 0) {
            errors.add(source.notice("it holds no area files to read (.are, .wld, .mob, .obj, .zon or .shp)"));
        }
    }

    private static SourceFile onDisk(String name, Path path) throws IOException {
        return new SourceFile(name, path.toRealPath().toString(), () -> Files.newInputStream(path));
    }

    private static boolean startsAsZip(Path path) throws IOException {
        try (InputStream input = Files.newInputStream(path)) {
            return Arrays.equals(input.readNBytes(4), new byte[] {'P', 'K', 3, 4});
        }
    }

    private List<SourceFile> folder(String name, Path root) throws IOException {
        List<SourceFile> files = new ArrayList<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            private int entries;

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                checkEntries(++entries);
                return HIDDEN.matcher(inside(folder) + "/").find()
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                checkEntries(++entries);
                if (attributes.isRegularFile() && !HIDDEN.matcher(inside(file)).find()) {
                    files.add(onDisk(name + "/" + inside(file), file));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (file.equals(root)) {
                    throw failure;
                }
                warnings.add(new Notice(
                        new SourceLocation(name + "/" + inside(file), 0), "cannot be read: " + reason(failure)));
                return FileVisitResult.CONTINUE;
            }

            private String inside(Path path) {
                return root.relativize(path)
                        .toString()
                        .replace(root.getFileSystem().getSeparator(), "/");
            }
        });
        return files;
    }

    private List<SourceFile> zip(SourceFile source, Path path) throws IOException {
        if (Files.size(path) > (long) AreaReader.MAX_TOTAL_MEBIBYTES << 20) {
            throw new Malformed(0, "the zip is larger than the limit of " + AreaReader.MAX_TOTAL_MEBIBYTES + " MiB");
        }
        // Latin-1 reads any name; one that is marked as UTF-8 is still read as that.
        ZipFile zip = new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1);
        archives.add(zip);
        checkEntries(zip.size());
        List<SourceFile> files = new ArrayList<>();
        try {
            for (ZipEntry entry : zip.stream().toList()) {
                String inside = entry.getName().replace('\\', '/');
                SourceFile file = new SourceFile(
                        source.name() + "/" + inside,
                        source.identity() + "/" + inside,
                        () -> zip.getInputStream(entry));
                if (ESCAPE.matcher(inside).find()) {
                    leaveOut(file, "its path leads out of the zip");
                } else if (!inside.endsWith("/") && !HIDDEN.matcher(inside).find()) {
                    files.add(file);
                }
            }
        } catch (IllegalArgumentException badName) {
            throw new ZipException("an entry's name is not UTF-8");
        }
        return files;
    }

    private static void checkEntries(int entries) {
        if (entries > AreaReader.MAX_ENTRIES) {
            throw new Malformed(0, "it holds more than the limit of " + AreaReader.MAX_ENTRIES + " files and folders");
        }
    }

    static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (failure instanceof FileSystemException system) {
            return Objects.requireNonNullElse(system.getReason(), "it is a loop of links");
        }
        return "it is damaged or cut short (" + failure.getMessage() + ")";
    }

    @Override
    public void close() {
        for (ZipFile archive : archives) {
            try {
                archive.close();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
