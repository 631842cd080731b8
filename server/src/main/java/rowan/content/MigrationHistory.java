package rowan.content;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.flywaydb.core.api.MigrationVersion;
import rowan.Problem;
import tools.jackson.databind.JsonNode;

/** What one layer or module has applied. Reading it here spares a start with nothing to do the cost of loading Flyway. */
final class MigrationHistory {
    private record Applied(String name, int checksum) {}

    /** The latest run of each file, by {@link MigrationFile#identity()}. */
    private final Map<Object, Applied> applied;

    private MigrationHistory(Map<Object, Applied> applied) {
        this.applied = applied;
    }

    static MigrationHistory empty() {
        return new MigrationHistory(Map.of());
    }

    /** From a module's checksums, by file name. */
    static MigrationHistory of(JsonNode checksums) {
        Map<Object, Applied> applied = new LinkedHashMap<>();
        checksums.forEachEntry((name, checksum) ->
                applied.put(MigrationFile.of(name, name, "").identity(), new Applied(name, checksum.asInt())));
        return new MigrationHistory(applied);
    }

    static MigrationHistory read(Connection connection, Layer layer) throws SQLException {
        Map<Object, Applied> applied = new LinkedHashMap<>();
        String table = Layer.SCHEMA + "." + layer.historyTable();
        if (exists(connection, table)) {
            try (Statement statement = connection.createStatement();
                    ResultSet rows = statement.executeQuery("SELECT version, description, script, checksum FROM "
                            + table + " WHERE type = 'SQL' AND success ORDER BY installed_rank")) {
                while (rows.next()) {
                    String version = rows.getString("version");
                    applied.put(
                            version == null ? rows.getString("description") : MigrationVersion.fromVersion(version),
                            new Applied(rows.getString("script"), rows.getInt("checksum")));
                }
            }
        }
        return new MigrationHistory(applied);
    }

    static boolean exists(Connection connection, String table) throws SQLException {
        try (var query = connection.prepareStatement("SELECT WHERE to_regclass(?) IS NOT NULL")) {
            query.setString(1, table);
            return query.executeQuery().next();
        }
    }

    /** The files that have yet to run. Refuses a versioned file that was edited, or that comes too late. */
    List<MigrationFile> pending(List<MigrationFile> files) {
        Optional<MigrationVersion> newest = applied.keySet().stream()
                .filter(MigrationVersion.class::isInstance)
                .map(MigrationVersion.class::cast)
                .max(Comparator.naturalOrder());
        return files.stream().filter(file -> isPending(file, newest)).toList();
    }

    private boolean isPending(MigrationFile file, Optional<MigrationVersion> newest) {
        Applied earlier = applied.get(file.identity());
        if (earlier != null && earlier.checksum() == file.checksum()) {
            return false;
        }
        MigrationVersion version = file.version();
        if (version != null && earlier != null) {
            throw new Problem(
                    earlier.name().equals(file.name())
                            ? file.path() + " has changed since it was applied, and a V file runs only once.\n"
                                    + "Put it back as it was, and make the change in a new V file or an R__ file."
                            : "%s has the version of %s, which was applied before. Give it a version above %s."
                                    .formatted(file.path(), earlier.name(), newest.orElseThrow()));
        }
        if (version != null && newest.isPresent() && version.compareTo(newest.get()) < 0) {
            throw new Problem("%s is new, but version %s has been applied already. Give it a higher version."
                    .formatted(file.path(), newest.get()));
        }
        return true;
    }

    /** Every file and its state, in the order that they run, and then those that were applied and are gone. */
    List<FileStatus> statusOf(List<MigrationFile> files) {
        Map<Object, Applied> gone = new LinkedHashMap<>(applied);
        List<FileStatus> statuses = new ArrayList<>();
        for (MigrationFile file : files) {
            Applied earlier = gone.remove(file.identity());
            FileStatus.State state = earlier == null
                    ? FileStatus.State.PENDING
                    : earlier.checksum() == file.checksum() ? FileStatus.State.APPLIED : FileStatus.State.CHANGED;
            statuses.add(new FileStatus(state, file.path(), objectionTo(file)));
        }
        gone.values().forEach(file -> statuses.add(new FileStatus(FileStatus.State.MISSING, file.name(), "")));
        return statuses;
    }

    private String objectionTo(MigrationFile file) {
        try {
            pending(List.of(file));
            return "";
        } catch (Problem objection) {
            return String.valueOf(objection.getMessage());
        }
    }

    /** The names of applied versioned files that are not among these. */
    List<String> missingFrom(List<MigrationFile> files) {
        Set<Object> present = files.stream().map(MigrationFile::identity).collect(Collectors.toSet());
        return applied.entrySet().stream()
                .filter(entry -> entry.getKey() instanceof MigrationVersion && !present.contains(entry.getKey()))
                .map(entry -> entry.getValue().name())
                .toList();
    }
}
