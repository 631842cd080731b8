package rowan.backup;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import rowan.Problem;
import rowan.content.AppliedTexts;
import rowan.content.BundledWorld;
import rowan.content.FileStatus;
import rowan.content.Rebuild;
import rowan.content.Sql;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;
import rowan.rules.Resources;

/** Builds a world afresh from its content, in one transaction, and gives each account a new character in it. */
public final class WorldReset {
    /** Keys that were edited outside files, later than the newest export that has been applied. */
    private static final String UNEXPORTED = """
            WITH said AS (
                SELECT key, source, said_at FROM engine.declarations
                UNION ALL SELECT key, source, said_at FROM engine.definitions
                UNION ALL SELECT portal, source, said_at FROM engine.exit_calls
            )
            SELECT key FROM said GROUP BY key
            HAVING max(said_at) FILTER (WHERE source = '9 live')
                   > coalesce(max(engine.exported_at(source)), '-infinity')
            ORDER BY key""";

    private WorldReset() {}

    /**
     * Returns how many accounts were kept.
     *
     * @param world empty for the bundled world that the database has now
     * @param overwritten foreign tables that it may change
     * @param confirmation runs after the warnings of what would be lost, and throws to cancel
     */
    public static int run(
            DatabaseAddress address,
            Optional<BundledWorld> world,
            Optional<Path> content,
            List<String> overwritten,
            Consumer<String> warnings,
            Runnable confirmation) {
        try (ExclusiveTransaction transaction = new ExclusiveTransaction(address, "reset", overwritten)) {
            Connection connection = transaction.connection();
            if (!AppliedTexts.holdsWorld(connection)) {
                throw new Problem(address + " holds no world to reset. Check --data or --db.");
            }
            warnOfMissingFiles(address, content, warnings);
            Rebuild rebuild = new Rebuild(connection, world, content, warnings);
            rebuild.upgradeEngine();
            WarningList.warn(
                    warnings,
                    "Edits to these keys are in no applied file, and a reset loses them. To keep them, first run"
                            + " 'rowan content export':",
                    Sql.column(connection, UNEXPORTED));
            confirmation.run();
            int accounts = Integer.parseInt(
                    Sql.column(connection, "SELECT count(*) FROM accounts").get(0));
            Sql.execute(connection, Resources.read("rowan/backup/set_aside.sql"));
            transaction.clear(Set.of(), warnings);
            rebuild.applyAll();
            Sql.execute(connection, Resources.read("rowan/backup/give_back.sql"));
            transaction.commit();
            return accounts;
        } catch (SQLException e) {
            throw new Problem(
                    "Cannot reset " + address + ": " + SqlErrors.describe(e) + "\nNothing was changed."
                            + BackupConnections.nextStep(e),
                    e);
        }
    }

    private static void warnOfMissingFiles(DatabaseAddress address, Optional<Path> content, Consumer<String> warnings) {
        List<String> missing = FileStatus.of(Optional.of(address), content).stream()
                .filter(file -> file.state() == FileStatus.State.MISSING)
                .map(FileStatus::path)
                .toList();
        if (!missing.isEmpty() && content.isEmpty()) {
            throw new Problem("This world has content of yours, such as " + missing.get(0) + ", and there is no"
                    + " ./content folder. Nothing was changed.\nName its folder with --content, or an empty folder to"
                    + " do without it.");
        }
        WarningList.warn(
                warnings, "These files are no longer in the content folder, so a reset loses what they made:", missing);
    }
}
