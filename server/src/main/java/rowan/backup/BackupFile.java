package rowan.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import rowan.Problem;
import rowan.database.FileErrors;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A backup whose checksum matches, and that this release can read. docs/operating/backups.md gives the format. */
public final class BackupFile implements AutoCloseable {
    static final int FORMAT = 1;
    static final String FORMAT_ENTRY = "rowan-backup";
    static final String MANIFEST_ENTRY = "manifest.json";
    static final int CHECKSUM_BYTES = 64;
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .build();

    /** Where a ZIP file has the name of its first entry. */
    private static final int FIRST_NAME_AT = 30;

    private static final int MAX_MANIFEST_BYTES = 64 << 20;

    private final ZipFile zip;
    private final Manifest manifest;

    private BackupFile(Path path, ZipFile zip) throws IOException {
        this.zip = zip;
        String format = new String(read(FORMAT_ENTRY, 20), ISO_8859_1).strip();
        if (!format.equals(Integer.toString(FORMAT))) {
            throw fromNewerRowan(path, "it has format " + format + ", and this one reads format " + FORMAT);
        }
        manifest = JSON.readValue(read(MANIFEST_ENTRY, MAX_MANIFEST_BYTES), Manifest.class);
        Optional<String> sign = manifest.release().signOfBeingNewer();
        if (sign.isPresent()) {
            throw fromNewerRowan(path, sign.get());
        }
    }

    /** Reads the whole file once, to check it. */
    public static BackupFile open(Path path) {
        try {
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                throw new Problem(path + " is not a file. Name a file that 'rowan backup' wrote.");
            }
            if (!hasBackupHeader(path)) {
                throw new Problem(path
                        + " is not a Rowan backup, or its start is damaged. Name a file that 'rowan backup' wrote.");
            }
            if (!hasValidChecksum(path)) {
                throw new Problem(path + " is cut short or damaged: its checksum does not match. Nothing was changed."
                        + "\nCopy it again, or use another backup.");
            }
            ZipFile zip = new ZipFile(path.toFile());
            try {
                return new BackupFile(path, zip);
            } catch (IOException | RuntimeException e) {
                zip.close();
                throw e;
            }
        } catch (IOException e) {
            throw new Problem("Cannot read the backup: " + FileErrors.describe(e) + ".", e);
        } catch (JacksonException e) {
            throw new Problem(path + " has a damaged manifest. Use another backup.", e);
        }
    }

    private static Problem fromNewerRowan(Path path, String sign) {
        return new Problem(path + " is a backup from a newer Rowan: " + sign + ". Restore it with the newer Rowan.");
    }

    static boolean hasBackupHeader(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            String start = new String(in.readNBytes(FIRST_NAME_AT + FORMAT_ENTRY.length()), ISO_8859_1);
            return start.startsWith("PK") && start.startsWith(FORMAT_ENTRY, FIRST_NAME_AT);
        }
    }

    private static boolean hasValidChecksum(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            String checksum = checksumOf(in, Files.size(path));
            return checksum.equals(new String(in.readNBytes(CHECKSUM_BYTES), ISO_8859_1));
        }
    }

    /** The checksum that a file of this size must end with. Reads everything before it. */
    static String checksumOf(InputStream in, long size) throws IOException {
        MessageDigest sha = sha256();
        int chunk = 1 << 16;
        for (long left = size - CHECKSUM_BYTES; left > 0; left -= chunk) {
            sha.update(in.readNBytes((int) Math.min(left, chunk)));
        }
        return HexFormat.of().formatHex(sha.digest());
    }

    static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public Manifest manifest() {
        return manifest;
    }

    InputStream entry(String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new IOException("it lacks " + name);
        }
        return zip.getInputStream(entry);
    }

    private byte[] read(String name, int limit) throws IOException {
        try (InputStream in = entry(name)) {
            return in.readNBytes(limit);
        }
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw new Problem("Cannot close the backup: " + FileErrors.describe(e), e);
        }
    }
}
