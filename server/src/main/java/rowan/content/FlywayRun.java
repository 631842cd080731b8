package rowan.content;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.resolver.MigrationResolver;
import org.flywaydb.core.api.resolver.ResolvedMigration;
import org.postgresql.ds.PGSimpleDataSource;
import rowan.Problem;

/**
 * Runs Flyway inside the caller's transaction. Left to itself it writes its history on a second connection, and a
 * crash between the two commits would have a file run twice.
 */
final class FlywayRun {
    private static final Set<String> LEFT_TO_CALLER = Set.of("commit", "rollback", "setAutoCommit", "close");

    private FlywayRun() {}

    static void migrate(
            Connection connection,
            Layer layer,
            List<MigrationFile> files,
            List<MigrationFile> pending,
            Consumer<String> warnings)
            throws SQLException {
        DefaultPrivileges defaults = DefaultPrivileges.suspend(connection);
        try {
            Flyway.configure()
                    .dataSource(new Lender(connection))
                    .loggers("slf4j")
                    .schemas(Layer.SCHEMA)
                    .table(layer.historyTable())
                    // The schema holds the other histories too. Without version 0 a baseline would skip V1.
                    .baselineOnMigrate(true)
                    .baselineVersion("0")
                    .locations(new String[0])
                    .skipDefaultResolvers(true)
                    .skipDefaultCallbacks(true)
                    .resolvers(new Resolver(layer, files, Renames.repeatable(pending), defaults, warnings))
                    // MigrationHistory has checked the files already, with clearer errors.
                    .validateOnMigrate(false)
                    .group(true)
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            Throwable cause = e;
            while (!(cause instanceof Problem) && cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw cause instanceof Problem problem
                    ? problem
                    : new Problem("Cannot record the " + layer.label() + " migrations: " + cause.getMessage(), e);
        }
        defaults.resume();
    }

    private record Resolver(
            Layer layer,
            List<MigrationFile> files,
            List<MigrationFile> repeatable,
            DefaultPrivileges defaults,
            Consumer<String> warnings)
            implements MigrationResolver {
        @Override
        public Collection<ResolvedMigration> resolveMigrations(Context context) {
            return files.stream()
                    .<ResolvedMigration>map(
                            file -> new FileMigration(layer, file, renamesBefore(file), defaults, warnings))
                    .toList();
        }

        /** The renames of all R files are made before the first, since any of them may use the new keys. */
        private List<MigrationFile> renamesBefore(MigrationFile file) {
            if (file.version() != null) {
                return List.of(file);
            }
            return !repeatable.isEmpty() && repeatable.get(0).equals(file) ? repeatable : List.of();
        }
    }

    /** Hands out one connection, whose borrowers cannot end its transaction. */
    private static final class Lender extends PGSimpleDataSource {
        private static final long serialVersionUID = 1L;

        private final transient Connection connection;

        Lender(Connection connection) {
            this.connection = connection;
        }

        @Override
        public Connection getConnection() {
            return (Connection) Proxy.newProxyInstance(
                    Lender.class.getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, arguments) -> {
                        try {
                            return LEFT_TO_CALLER.contains(method.getName())
                                    ? null
                                    : method.invoke(connection, arguments);
                        } catch (InvocationTargetException e) {
                            throw e.getCause();
                        }
                    });
        }
    }
}
