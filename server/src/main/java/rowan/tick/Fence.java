package rowan.tick;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.DatabaseAddress;
import rowan.rules.Resources;

/**
 * Stops a server that has been replaced from writing through its other connections (the tick's checks the epoch
 * itself). Each takes a shared advisory lock and then checks the epoch. A successor raises the epoch and then
 * terminates all holders of the lock. So a connection is either terminated or refused, at no cost to each statement.
 */
final class Fence implements DatabaseAddress.Setup {
    /** "RowanAux" in ASCII. */
    static final long LOCK = 0x526F77616E417578L;

    private static final Logger LOG = LoggerFactory.getLogger(Fence.class);
    private static final String ENTER = Resources.read("rowan/tick/enter_fence.sql");
    private static final String END_HOLDERS = "SELECT pg_terminate_backend(pid) FROM (" + holdersOf(LOCK) + ") holders";

    private final Set<Connection> connections = Collections.newSetFromMap(new WeakHashMap<>());
    private volatile long epoch;

    /** A query for the {@code pid} of each session of this database that holds an advisory lock. */
    static String holdersOf(long lock) {
        return "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND granted AND objsubid = 1"
                + " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
                + " AND (classid::bigint << 32 | objid::bigint) = " + lock;
    }

    /**
     * Terminates every fenced connection of any server, and returns whether there was one. They take a moment to end.
     */
    static boolean endAll(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet ended = statement.executeQuery(END_HOLDERS)) {
            return ended.next();
        }
    }

    void admit(long ownEpoch) {
        epoch = ownEpoch;
    }

    @Override
    public void prepare(Connection connection) throws SQLException {
        synchronized (connections) {
            connections.add(connection);
        }
        try (Statement statement = connection.createStatement()) {
            statement.execute(ENTER.replace(":lock", Long.toString(LOCK)).replace(":epoch", Long.toString(epoch)));
        }
    }

    /** Aborts all fenced connections, to unblock threads that wait on an unresponsive database. Each reconnects. */
    void abortAll() {
        synchronized (connections) {
            connections.forEach(Fence::abort);
            connections.clear();
        }
    }

    /** Closes the socket, even if a thread is blocked on it. */
    static void abort(Connection connection) {
        try {
            connection.abort(Runnable::run);
        } catch (SQLException e) {
            LOG.debug("A connection did not close cleanly", e);
        }
    }
}
