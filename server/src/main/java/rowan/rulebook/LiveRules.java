package rowan.rulebook;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.DatabaseAddress;
import rowan.rules.Feature;
import rowan.rules.GameSystem;

/** The current rulebook: the built-in features, and what content adds to them. It follows the database as it changes. */
public final class LiveRules implements Supplier<Rulebook>, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRules.class);
    private static final int WAIT_MS = 1_000;

    private final DatabaseAddress address;
    private final Rulebook builtIn;
    private volatile Rulebook current;
    private volatile boolean closed;

    public LiveRules(DatabaseAddress address, Rulebook builtIn) {
        this.address = address;
        this.builtIn = builtIn;
        this.current = builtIn;
    }

    /** Any thread. */
    @Override
    public Rulebook get() {
        return current;
    }

    public void reload() throws SQLException {
        try (Connection connection = address.connect()) {
            reload(connection);
        }
    }

    /** Reloads whenever content changes, until closed. */
    public void follow() {
        Thread thread = new Thread(this::listen, "rules");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        closed = true;
    }

    private void reload(Connection connection) throws SQLException {
        List<Feature> features = new ArrayList<>();
        for (Feature feature : builtIn.features()) {
            List<GameSystem> systems = new ArrayList<>();
            for (GameSystem system : feature.systems()) {
                systems.add(
                        system.readsFrom().isEmpty()
                                ? system
                                : system.alsoReading(column(connection, system.readsFrom())));
            }
            features.add(feature.withSystems(systems));
        }
        features.add(ContentVerbs.read(connection, builtIn));
        current = new Rulebook(features);
    }

    private static List<String> column(Connection connection, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            while (row.next()) {
                values.add(row.getString(1));
            }
        }
        return values;
    }

    private void listen() {
        while (!closed) {
            try (Connection connection = address.connect();
                    Statement statement = connection.createStatement()) {
                statement.execute("LISTEN rowan_rules");
                // Whatever changed while nobody was listening.
                reload(connection);
                while (!closed) {
                    if (connection.unwrap(PGConnection.class).getNotifications(WAIT_MS).length > 0) {
                        reload(connection);
                    }
                }
            } catch (SQLException e) {
                LOG.debug("Not following changes to the rules just now", e);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WAIT_MS));
            }
        }
    }
}
