package rowan.content;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;

/**
 * Whether one of the operator's files has been applied to a world.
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
        Content files = Content.read(content);
        if (world.isEmpty()) {
            return of(files, Map.of(), MigrationHistory.empty());
        }
        try (Connection connection = world.get().connect()) {
            return of(files, ModulePlan.stored(connection, false), MigrationHistory.read(connection, Layer.OPERATOR));
        } catch (SQLException e) {
            throw new Problem("Cannot read the history of " + world.get() + ": " + SqlErrors.describe(e), e);
        }
    }

    /** A module's manifest stands for its systems too. */
    private static List<FileStatus> of(
            Content content, Map<String, ModulePlan.Stored> stored, MigrationHistory history) {
        List<FileStatus> statuses = new ArrayList<>();
        Map<String, ModulePlan.Stored> gone = new LinkedHashMap<>(stored);
        for (GameModule module : content.modules()) {
            ModulePlan.Stored earlier = gone.remove(module.name());
            State state = earlier == null || !earlier.isInstalled()
                    ? State.PENDING
                    : earlier.digest().equals(module.digest()) ? State.APPLIED : State.CHANGED;
            statuses.addAll((earlier == null ? MigrationHistory.empty() : earlier.history()).statusOf(module.files()));
            statuses.add(new FileStatus(state, module.manifestFile().path(), ""));
        }
        gone.values().removeIf(module -> !module.isInstalled());
        gone.keySet().forEach(name -> statuses.add(new FileStatus(State.MISSING, "the module " + name, "")));
        statuses.addAll(history.statusOf(content.files()));
        return statuses;
    }
}
