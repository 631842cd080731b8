package rowan.tick;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;
import rowan.database.DatabaseAddress;
import rowan.nouns.Queries;
import rowan.rules.Resources;

/**
 * The tick's one connection. It holds the advisory lock that keeps other servers out, so that once it has the lock
 * again after a break, whatever its predecessor was committing has been settled.
 */
public final class WorldConnection implements Queries, AutoCloseable {
    /** The advisory lock that the ticking server holds: "ROWAN" in ASCII. */
    public static final long LOCK = 0x524F57414EL;

    private static final Logger LOG = LoggerFactory.getLogger(WorldConnection.class);
    private static final String SETTINGS = Resources.read("rowan/tick/settings.sql");
    private static final int MAX_ROWS = 200_000;
    /** PostgreSQL ends a session that is silent for this long, so that a frozen server lets go of the world. */
    private static final Duration LEASE = Duration.ofMinutes(1);

    private final DatabaseAddress address;
    private final Duration statementTimeout;
    private final Duration lease;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private Connection connection;
    private String backend = "";
    private long statementCount;

    /** The row of {@code engine.clock}. */
    record Clock(long epoch, long tick, long nowMs, long seed) {}

    private WorldConnection(DatabaseAddress address, Duration statementTimeout, Duration lease) throws SQLException {
        this.address = address;
        this.statementTimeout = statementTimeout;
        this.lease = lease;
        this.connection = connect();
    }

    /** Takes the lock. The schema need not exist yet. */
    public static WorldConnection open(DatabaseAddress address, Duration statementTimeout) throws SQLException {
        return open(address, statementTimeout, LEASE);
    }

    static WorldConnection open(DatabaseAddress address, Duration statementTimeout, Duration lease)
            throws SQLException {
        WorldConnection world = new WorldConnection(address, statementTimeout, lease);
        if (!world.lock()) {
            world.close();
            throw new Problem("Another Rowan server is already running this world (" + address
                    + "). Stop it first, or choose another database with --db or --data.");
        }
        return world;
    }

    /** How many statements have been run, for tests that count rather than time. */
    public long statementCount() {
        return statementCount;
    }

    @Override
    public void forEachRow(String sql, List<Object> parameters, RowReader reader) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            // The driver holds all rows in memory before the first is read.
            statement.setMaxRows(MAX_ROWS + 1);
            statements.put(sql, statement);
        }
        for (int i = 0; i < parameters.size(); i++) {
            Object value = parameters.get(i);
            if (value instanceof Object[] array) {
                statement.setArray(i + 1, connection.createArrayOf(array instanceof Long[] ? "int8" : "text", array));
            } else {
                statement.setObject(i + 1, value);
            }
        }
        statementCount++;
        boolean hasRows = statement.execute();
        for (SQLWarning warning = statement.getWarnings(); warning != null; warning = warning.getNextWarning()) {
            LOG.warn("{}", warning.getMessage());
        }
        if (hasRows) {
            try (ResultSet rows = statement.getResultSet()) {
                for (int count = 1; rows.next(); count++) {
                    if (count > MAX_ROWS) {
                        throw new SQLException("the statement returned more than " + MAX_ROWS + " rows");
                    }
                    reader.read(rows);
                }
            }
        }
    }

    /** Lets go of the prepared statements that hold this text, here and in PostgreSQL. */
    void forget(String part) {
        for (String sql : List.copyOf(statements.keySet())) {
            if (sql.contains(part)) {
                try {
                    Objects.requireNonNull(statements.remove(sql)).close();
                } catch (SQLException e) {
                    LOG.debug("A statement did not close cleanly", e);
                }
            }
        }
    }

    /** From here on, no earlier server can commit a tick. The lease starts only now, as migrations may take long. */
    Clock beginEpoch() throws SQLException {
        Clock clock = clock("UPDATE engine.clock SET epoch = epoch + 1 RETURNING *");
        commitWithLease();
        return clock;
    }

    /** One round trip, which stores the tick's number if it wrote anything. None if it has already ended. */
    void commit(Moment moment, boolean storeClock) throws SQLException {
        if (!storeClock && connection.unwrap(BaseConnection.class).getTransactionState() == TransactionState.IDLE) {
            return;
        }
        forEachRow(
                "SELECT engine.seal_tick(?, ?, ?, ?); COMMIT",
                List.of(moment.epoch(), moment.number(), moment.nowMs(), storeClock),
                row -> {});
    }

    /** Fails as a commit would, and commits nothing. */
    void checkDeferredConstraints() throws SQLException {
        forEachRow("SET CONSTRAINTS ALL IMMEDIATE", List.of(), row -> {});
    }

    /** False if the connection is lost. */
    boolean rollBack() {
        try {
            connection.rollback();
            return connection.isValid(5);
        } catch (SQLException e) {
            return false;
        }
    }

    /** Connects afresh, and reads how far the world got. Empty if a later server has had it since. */
    Optional<Clock> reconnect(long epoch) throws SQLException {
        close();
        connection = connect();
        // The old session may not have noticed that it was cut off.
        forEachRow(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid || ' ' || extract(epoch FROM backend_start) = ?",
                List.of(backend),
                row -> {});
        if (clock("SELECT * FROM engine.clock").epoch() != epoch) {
            return Optional.empty();
        }
        if (!lock()) {
            throw new SQLException("another session holds the world's lock");
        }
        // Writing proves that the database can be written to.
        Clock clock = clock("UPDATE engine.clock SET epoch = epoch RETURNING *");
        commitWithLease();
        return clock.epoch() == epoch ? Optional.of(clock) : Optional.empty();
    }

    @Override
    public void close() {
        statements.clear();
        try {
            connection.close();
        } catch (SQLException e) {
            LOG.debug("The tick's connection did not close cleanly", e);
        }
    }

    private Connection connect() throws SQLException {
        Properties properties = new Properties();
        properties.setProperty("ApplicationName", "rowan tick");
        properties.setProperty("prepareThreshold", "1");
        // Statements stay open for as long as they are wanted, so the driver need keep none that is closed.
        properties.setProperty("preparedStatementCacheQueries", "0");
        properties.setProperty("logServerErrorDetail", "false");
        properties.setProperty("socketTimeout", Long.toString(statementTimeout.toSeconds() + 15));
        Connection opened = address.connect(properties);
        try (Statement settings = opened.createStatement()) {
            settings.execute(SETTINGS + "SET statement_timeout = " + statementTimeout.toMillis());
            opened.setAutoCommit(false);
            return opened;
        } catch (SQLException e) {
            opened.close();
            throw e;
        }
    }

    /** Waits a little, since the session of a server that was just killed takes a moment to end. */
    private boolean lock() throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("SET LOCAL lock_timeout = '2s'; SET LOCAL statement_timeout = 0");
            try (ResultSet row =
                    statement.executeQuery("SELECT pid || ' ' || extract(epoch FROM backend_start), pg_advisory_lock("
                            + LOCK + ") FROM pg_stat_activity WHERE pid = pg_backend_pid()")) {
                row.next();
                backend = row.getString(1);
            }
            connection.commit();
            return true;
        } catch (SQLException e) {
            if ("55P03".equals(e.getSQLState())) {
                return false;
            }
            throw e;
        }
    }

    private void commitWithLease() throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("SET idle_session_timeout = " + lease.toMillis());
            statement.execute("SET idle_in_transaction_session_timeout = " + lease.toMillis());
        }
        connection.commit();
    }

    private Clock clock(String sql) throws SQLException {
        List<Clock> rows = new ArrayList<>();
        forEachRow("SET LOCAL lock_timeout = 0", List.of(), row -> {});
        forEachRow(
                sql,
                List.of(),
                row -> rows.add(new Clock(
                        row.getLong("epoch"), row.getLong("tick"), row.getLong("now_ms"), row.getLong("seed"))));
        return rows.get(0);
    }
}
