package rowan.rulebook;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.DatabaseAddress;
import rowan.rules.GameSystem;
import rowan.rules.RuleSet;

/** The current rulebook: the built-in features as they apply to this world, and what its content adds to them. */
public final class LiveRules implements Supplier<Rulebook>, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRules.class);
    /** How soon a change that sends no notification, such as a plain INSERT, lets a system in. */
    private static final int RECHECK_MS = 2_000;
    /** Longer than a content run may keep a table locked. */
    private static final int MAX_SILENCE_MS = 30_000;

    private final DatabaseAddress address;
    private final Rulebook builtIn;
    private final ContentWording wording = new ContentWording();
    private volatile Rulebook current;
    private volatile boolean closed;
    private Set<String> needless = Set.of();
    private Set<String> loggedFaults = Set.of();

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

    public void reload(Connection connection) throws SQLException {
        if (current.equals(builtIn)) {
            ContentWording.publish(connection, builtIn.features());
        }
        refresh(connection);
    }

    /** Reloads whenever content changes, until closed. */
    public void follow() {
        Thread thread = new Thread(this::listen, "rules");
        thread.setDaemon(true);
        thread.start();
    }

    /** Reloads only if the world has come to need other systems. */
    public void recheck(Connection connection) throws SQLException {
        if (!needless.equals(needlessSystems(connection))) {
            refresh(connection);
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    /** From one snapshot, or a verb could be seen without the role that guards it. */
    private synchronized void refresh(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("BEGIN ISOLATION LEVEL REPEATABLE READ");
            try {
                current = read(connection);
            } finally {
                statement.execute("ROLLBACK");
            }
        }
    }

    private Rulebook read(Connection connection) throws SQLException {
        TolerantReader rows = new TolerantReader(connection, loggedFaults);
        needless = needlessSystems(connection);
        List<RuleSet> features = new ArrayList<>();
        for (RuleSet feature : builtIn.features()) {
            List<GameSystem> systems = new ArrayList<>();
            for (GameSystem system : feature.systems()) {
                if (!needless.contains(system.name())) {
                    systems.add(
                            system.readsFrom().isEmpty()
                                    ? system
                                    : system.alsoReading(cuesByKind(connection, system.readsFrom())));
                }
            }
            features.add(feature.withSystems(systems));
        }
        // Content's guards come before the one that runs triggers, whose effects a refusal would not undo.
        long beforeTriggers = builtIn.features().stream()
                .takeWhile(feature -> feature.systems().stream().noneMatch(GameSystem::announces))
                .count();
        features.add((int) beforeTriggers, ContentSystems.read(rows, builtIn));
        ContentVerbs verbs = new ContentVerbs(rows, builtIn);
        features.addAll(verbs.features());
        features.add(ContentHelp.read(connection));
        features.add(wording.read(connection));
        loggedFaults = rows.faults();
        return new Rulebook(features, verbs.preferences(), ContentSystems.standings(rows));
    }

    private Set<String> needlessSystems(Connection connection) throws SQLException {
        String query = builtIn.features().stream()
                .flatMap(feature -> feature.systems().stream())
                .filter(system -> !system.onlyIf().isEmpty())
                .map(system -> "SELECT '" + system.name() + "' WHERE NOT EXISTS (" + system.onlyIf() + ")")
                .collect(Collectors.joining(" UNION ALL "));
        return query.isEmpty() ? Set.of() : Set.copyOf(column(connection, query));
    }

    private static Map<String, Set<String>> cuesByKind(Connection connection, String query) throws SQLException {
        Map<String, Set<String>> kinds = new HashMap<>();
        try (PreparedStatement statement = connection.prepareStatement(query);
                ResultSet row = statement.executeQuery()) {
            boolean hasCues = row.getMetaData().getColumnCount() > 1;
            while (row.next()) {
                String cue = hasCues ? row.getString(2) : "";
                // Beyond ASCII, the database's locale may not fold letters as Java does.
                kinds.computeIfAbsent(row.getString(1), kind -> new HashSet<>())
                        .add(cue.chars().allMatch(c -> c < 0x80) ? cue : "");
            }
        }
        return kinds;
    }

    private static List<String> column(Connection connection, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (PreparedStatement statement = connection.prepareStatement(query);
                ResultSet row = statement.executeQuery()) {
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
                connection.setNetworkTimeout(Runnable::run, MAX_SILENCE_MS);
                statement.execute("LISTEN rowan_rules");
                // Whatever changed while nobody was listening.
                refresh(connection);
                while (!closed) {
                    if (connection.unwrap(PGConnection.class).getNotifications(RECHECK_MS).length > 0) {
                        refresh(connection);
                    } else {
                        recheck(connection);
                    }
                }
            } catch (SQLException e) {
                LOG.debug("Not following changes to the rules just now", e);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RECHECK_MS));
            } catch (RuntimeException e) {
                LOG.error("The rules could not be read, so the last that could stay in force", e);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(RECHECK_MS));
            }
        }
    }
}
