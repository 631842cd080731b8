package rowan.content;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import rowan.Versions;

/**
 * What the next run of migrations will do to a world that another release left.
 *
 * @param from the version of that release
 * @param state differs once any of Rowan's own files has run, or the world has been restored or reset
 */
public record Upgrade(String from, String state) {
    private static final String STATE = """
            SELECT concat_ws(' ', 'migrations.setup'::regclass::oid, max(position))
            FROM migrations.texts WHERE layer <> 'operator'""";

    /** Empty if there is no world, or it is as this release would leave it. */
    public static Optional<Upgrade> pending(Connection connection) throws SQLException {
        MigrationRun run = new MigrationRun(connection, warning -> {});
        if (!run.isSetUp()) {
            return Optional.empty();
        }
        boolean isNewVersion =
                !Sql.column(connection, "TABLE migrations.releases").contains(Versions.ROWAN);
        // A new number alone counts, as the older release refuses the world once that is recorded.
        return isNewVersion || run.isUpgrade() || changesBundledWorld(connection)
                ? Optional.of(new Upgrade(
                        Release.of(connection).version(),
                        Sql.column(connection, STATE).get(0)))
                : Optional.empty();
    }

    private static boolean changesBundledWorld(Connection connection) throws SQLException {
        return !MigrationHistory.read(connection, Layer.BUNDLED)
                .pending(MigrationRun.worldOf(connection).orElseThrow().files())
                .isEmpty();
    }
}
