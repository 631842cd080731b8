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

/** The backup that lets an operator go back to the release before. Rotation never deletes one. */
public final class UpgradeBackup {
    private static final String NEXT_STEP = "\nThe world was not upgraded. Put that right, choose another folder with"
            + " --backup-dir, or upgrade without a backup with --backup-every never.";

    private UpgradeBackup() {}

    /** Returns the file, or nothing if migrating would be no upgrade. */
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

    /** The same until the upgrade commits, so that a supervisor which retries a failing one cannot fill the disk. */
    private static String nameOf(Upgrade upgrade, DatabaseIdentity origin) {
        byte[] digest = BackupFile.sha256().digest((origin.id() + " " + upgrade.state()).getBytes(UTF_8));
        return "rowan-before-upgrade-from-%s-%s.backup"
                .formatted(
                        upgrade.from().replaceAll("[^\\w.-]", "_"),
                        HexFormat.of().formatHex(digest, 0, 4));
    }
}
