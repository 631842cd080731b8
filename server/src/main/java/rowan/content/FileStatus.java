package rowan.content;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;

/**
 * How one of the operator's files stands to a world.
 *
 * @param objection why a run would refuse it, or empty
 */
public record FileStatus(State state, String path, String objection) {
    /** A missing file was applied and is no longer in the folder. */
    public enum State {
        APPLIED,
        PENDING,
        CHANGED,
        MISSING
    }

    /** In the order that they run. The world is empty if there is none yet. */
    public static List<FileStatus> of(Optional<DatabaseAddress> world, Optional<Path> content) {
        List<MigrationFile> files = content.map(MigrationFolder::read).orElse(List.of());
        if (world.isEmpty()) {
            return MigrationHistory.empty().statusOf(files);
        }
        try (Connection connection = world.get().connect()) {
            return MigrationHistory.read(connection, Layer.OPERATOR).statusOf(files);
        } catch (SQLException e) {
            throw new Problem("Cannot read the history of " + world.get() + ": " + SqlErrors.describe(e), e);
        }
    }
}
