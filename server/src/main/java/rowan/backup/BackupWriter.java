package rowan.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;

/** Writes a backup to a hidden temporary file, and renames it once it is complete and synced. */
final class BackupWriter implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BackupWriter.class);
    private static final String PREFIX = ".rowan-backup-";
    private static final String SUFFIX = ".unfinished";
    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path target;
    private final boolean mayReplace;
    private final Path folder;
    private final Path temporary;
    private final FileChannel channel;
    private final ZipOutputStream zip;
    private final OutputStream entry;

    BackupWriter(Path file) throws IOException {
        this(file, true);
    }

    BackupWriter(Path file, boolean mayReplace) throws IOException {
        this.mayReplace = mayReplace;
        if (Files.exists(file) && !isReplaceable(file)) {
            throw new Problem(file + " exists and is not a Rowan backup, so it is left alone. Name another file.");
        }
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        folder = target.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            throw new Problem("There is no folder " + folder + ". Make it, or name a file somewhere else.");
        }
        deleteAbandoned();
        // A temporary file is readable by its owner only.
        temporary = Files.createTempFile(folder, PREFIX, SUFFIX);
        channel = FileChannel.open(temporary, READ, WRITE);
        zip = new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES));
        // The sooner the snapshot ends, the sooner vacuum can remove the game's dead rows.
        zip.setLevel(Deflater.BEST_SPEED);
        zip.setComment("0".repeat(BackupFile.CHECKSUM_BYTES));
        entry = new BufferedOutputStream(zip, BUFFER_BYTES);
        begin(BackupFile.FORMAT_ENTRY).write((BackupFile.FORMAT + "\n").getBytes(ISO_8859_1));
    }

    private static boolean isReplaceable(Path file) throws IOException {
        return Files.isRegularFile(file) && (Files.size(file) == 0 || BackupFile.hasBackupHeader(file));
    }

    /** Deletes the temporary files of backups that were killed. */
    private void deleteAbandoned() {
        Instant limit = Instant.now().minus(ABANDONED_AFTER);
        try (DirectoryStream<Path> temporaries = Files.newDirectoryStream(folder, PREFIX + "*" + SUFFIX)) {
            for (Path old : temporaries) {
                if (Files.getLastModifiedTime(old).toInstant().isBefore(limit)) {
                    Files.deleteIfExists(old);
                }
            }
        } catch (IOException e) {
            LOG.debug("Cannot delete an unfinished backup", e);
        }
    }

    /** Ends the previous entry and starts a new one. The caller must not close the stream. */
    OutputStream begin(String name) throws IOException {
        if (!name.equals(BackupFile.FORMAT_ENTRY)) {
            entry.flush();
        }
        zip.putNextEntry(new ZipEntry(name));
        return entry;
    }

    void finish(Manifest manifest) throws IOException {
        begin(BackupFile.MANIFEST_ENTRY).write(BackupFile.JSON.writeValueAsBytes(manifest));
        entry.flush();
        zip.finish();
        zip.flush();
        String checksum = BackupFile.checksumOf(Channels.newInputStream(channel.position(0)), channel.size());
        ByteBuffer bytes = ISO_8859_1.encode(checksum);
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
        channel.force(true);
        zip.close();
        if (!mayReplace && Files.exists(target)) {
            throw new IOException("another backup has just taken that name");
        }
        Files.move(temporary, target, ATOMIC_MOVE);
        try (FileChannel directory = FileChannel.open(folder, READ)) {
            directory.force(true);
        } catch (IOException e) {
            LOG.debug("This file system cannot sync a folder", e);
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(temporary);
        }
    }
}
