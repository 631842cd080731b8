package rowan.database;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import rowan.Problem;

/** The files in a data folder. Each is written under a temporary name and then renamed, so none is ever partial. */
record DataFolder(Path root) {
    private static final String SCRATCH_PREFIX = "rowan-unfinished-";

    static DataFolder create(Path path) throws IOException {
        refuseShellCharacters(path.toAbsolutePath());
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
        }
        return new DataFolder(refuseShellCharacters(path.toRealPath()));
    }

    /** PostgreSQL's programs pass their own path through a shell, in double quotes. */
    private static Path refuseShellCharacters(Path path) {
        if (!Binaries.WINDOWS && path.toString().chars().anyMatch(c -> "\"$`\\\n\r".indexOf(c) >= 0)) {
            throw new Problem("PostgreSQL cannot run from " + path + ", as the path holds one of \" $ ` \\ or a line"
                    + " break. Choose another folder with --data.");
        }
        return path;
    }

    Path lock() {
        return root.resolve("rowan.lock");
    }

    Path cluster() {
        return root.resolve("cluster");
    }

    Path password() {
        return root.resolve("password");
    }

    Path port() {
        return root.resolve("port");
    }

    /** A new name each time, as an initdb whose JVM was killed may still be writing under the last one. */
    Path scratch() {
        return root.resolve(SCRATCH_PREFIX + UUID.randomUUID());
    }

    void publish(Path scratch, Path target) throws IOException {
        Files.move(scratch, target, ATOMIC_MOVE);
        if (!Binaries.WINDOWS) {
            try (FileChannel folder = FileChannel.open(root, READ)) {
                folder.force(true);
            }
        }
    }

    /** Writes a file that only its owner can read. */
    void writePrivate(Path target, String text) throws IOException {
        Path scratch = Files.createTempFile(root, SCRATCH_PREFIX, "");
        Files.writeString(scratch, text, WRITE, SYNC);
        publish(scratch, target);
    }

    /** Removes what killed starts left behind. Anything that cannot be deleted is tried again at the next start. */
    void sweep() throws IOException {
        try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(root, SCRATCH_PREFIX + "*")) {
            leftovers.forEach(path -> deleteTree(path.toFile()));
        }
    }

    private static void deleteTree(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (children != null) {
            for (File child : children) {
                deleteTree(child);
            }
        }
        file.delete();
    }
}
