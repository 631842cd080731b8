package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rowan.Problem;
import rowan.Versions;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;

/**
 * How far Rowan has migrated a world.
 *
 * @param version the newest release that has done so
 * @param files the versioned files of the engine and of the bundled world that have run
 */
public record Release(String version, List<String> files) {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    /** By number alone, so that a snapshot counts as the release that it leads to. */
    private static final Comparator<String> BY_AGE = Comparator.comparing(
            version -> NUMBER.matcher(version.split("-", 2)[0])
                    .results()
                    .mapToInt(number -> Integer.parseInt(number.group()))
                    .toArray(),
            Arrays::compare);

    public static Release of(Connection connection) throws SQLException {
        List<String> files = new ArrayList<>();
        for (Layer layer : List.of(Layer.ENGINE, Layer.BUNDLED)) {
            files.addAll(MigrationHistory.read(connection, layer).missingFrom(List.of()));
        }
        List<String> versions = MigrationHistory.exists(connection, "migrations.releases")
                ? Sql.column(connection, "TABLE migrations.releases")
                : List.of();
        return new Release(versions.stream().max(BY_AGE).orElse("0"), files);
    }

    /** Refuses a database that a newer Rowan has migrated. */
    public static void refuseNewer(DatabaseAddress address) {
        try (Connection connection = address.connect()) {
            refuseNewer(connection);
        } catch (SQLException e) {
            // A user who may not read the histories cannot migrate either, and may have other business here.
            if (!"42501".equals(e.getSQLState())) {
                throw new Problem("Cannot read the history of " + address + ": " + SqlErrors.describe(e), e);
            }
        }
    }

    public static void refuseNewer(Connection connection) throws SQLException {
        Optional<String> sign = of(connection).signOfBeingNewer();
        if (sign.isPresent()) {
            throw new Problem("This database was migrated by a newer Rowan: " + sign.get() + ". Use the newer Rowan."
                    + "\nTo go back to this one, restore a backup from before the upgrade into a new --data or --db.");
        }
    }

    static void note(Connection connection) throws SQLException {
        Sql.column(
                connection,
                "INSERT INTO migrations.releases VALUES (?) ON CONFLICT DO NOTHING RETURNING version",
                Versions.ROWAN);
    }

    /** What shows that it comes from a newer Rowan than this one, if anything does. */
    public Optional<String> signOfBeingNewer() {
        if (BY_AGE.compare(version, Versions.ROWAN) > 0) {
            return Optional.of("that was " + version + ", and this is " + Versions.ROWAN);
        }
        Set<String> known = Stream.concat(EngineMigrations.files().stream(), BundledWorld.allFiles())
                .map(MigrationFile::name)
                .collect(Collectors.toSet());
        return files.stream()
                .filter(file -> !known.contains(file))
                .findFirst()
                .map(file -> "it has " + file + ", which this one lacks");
    }
}
