package rowan.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;
import rowan.Problem;
import rowan.content.Upgrade;
import rowan.database.DatabaseAddress;
import rowan.database.FileErrors;
import rowan.database.SqlErrors;

/** The backup taken before an upgrade, so that an operator can go back. Rotation never deletes one. */
public final class UpgradeBackup {
    private static final String NEXT_STEP = "\nThe world was not upgraded. Put that right, choose another folder with"
            + " --backup-dir, or upgrade without a backup with --backup-every never.";

    private UpgradeBackup() {}

    /** Returns the file, or empty if no upgrade is pending. */
    public static Optional<Path> takeIfDue(DatabaseAddress address, Path folder, Consumer<String> warnings) {
        try (Connection connection = Backup.connect(address)) {
            Optional<Upgrade> upgrade = Upgrade.pending(connection);
            if (upgrade.isEmpty()) {
                return Optional.empty();
            }
            Path file = Files.createDirectories(folder).resolve(nameOf(upgrade.get(), DatabaseIdentity.of(connection)));
            try (BackupWriter writer = new BackupWriter(file)) {
                writer.finish(Backup.write(connection, writer, warnings));
            }
            return Optional.of(file);
        } catch (IOException e) {
            throw new Problem("Cannot write backups to " + folder + ": " + FileErrors.describe(e) + "." + NEXT_STEP, e);
        } catch (SQLException e) {
            throw new Problem("Cannot back up " + address + ": " + SqlErrors.describe(e) + NEXT_STEP, e);
        }
    }

    /** The name stays the same until the upgrade commits, so repeated failed starts cannot fill the disk. */
    private static String nameOf(Upgrade upgrade, DatabaseIdentity identity) {
        byte[] digest = BackupFile.sha256().digest((identity.id() + " " + upgrade.state()).getBytes(UTF_8));
        return "rowan-before-upgrade-from-%s-%s.backup"
                .formatted(
                        upgrade.from().replaceAll("[^\\w.-]", "_"),
                        HexFormat.of().formatHex(digest, 0, 4));
    }
}
