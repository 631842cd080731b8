package rowan.tick;

import java.sql.Connection;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/** Tracks the tick thread's blocking database calls, so that the {@link Heartbeat} can abort one that stalls. */
final class ConnectionStallWatch implements Heartbeat.Watched {
    /** The SQL state of a statement that was given up because the database had gone silent. */
    static final String ABANDONED = "RW011";

    interface Call<T> {
        T run() throws SQLException;
    }

    private final Fence fence;
    private @Nullable Connection connection;
    private int backendPid;
    private long count;
    private long current;
    private boolean isAbandoned;
    private Runnable whenOverdue = () -> {};

    ConnectionStallWatch(Fence fence) {
        this.fence = fence;
    }

    synchronized void watch(Connection opened) throws SQLException {
        connection = opened;
        backendPid = opened.unwrap(PGConnection.class).getBackendPID();
        isAbandoned = false;
    }

    /** The task runs on another thread. The tick thread cannot return from its call until the task has ended. */
    synchronized void whenOverdue(Runnable task) {
        whenOverdue = task;
    }

    <T> T during(Call<T> call) throws SQLException {
        begin();
        try {
            return call.run();
        } catch (SQLException e) {
            throw wasAbandoned() ? new SQLException("the database has stopped answering", ABANDONED) : e;
        } finally {
            end();
        }
    }

    @Override
    public synchronized int backendPid() {
        return backendPid;
    }

    @Override
    public synchronized long currentWait() {
        return current;
    }

    @Override
    public synchronized void overdue(long wait) {
        if (wait == current) {
            whenOverdue.run();
        }
    }

    @Override
    public synchronized void abandon(long wait) {
        if (wait == current && connection != null) {
            isAbandoned = true;
            Fence.abort(connection);
            fence.abortAll();
        }
    }

    private synchronized void begin() {
        current = ++count;
    }

    private synchronized void end() {
        current = 0;
    }

    private synchronized boolean wasAbandoned() {
        return isAbandoned;
    }
}
