package rowan.login;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.postgresql.util.PSQLState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.session.Session;

/** Runs slow jobs away from the sessions' threads, and hands each result back to its session. */
final class Workers implements AutoCloseable {
    static final int THREADS = 4;

    interface Job<T> {
        T run(Origin origin) throws SQLException, Refusal;
    }

    private static final Logger LOG = LoggerFactory.getLogger(Workers.class);

    private final ExecutorService threads;
    private final int maxJobsPerOrigin;
    private final Map<Origin, Integer> jobsByOrigin = new ConcurrentHashMap<>();
    private final AtomicLong outages = new AtomicLong();

    Workers(int maxQueuedJobs, int maxJobsPerOrigin) {
        this.maxJobsPerOrigin = maxJobsPerOrigin;
        threads = new ThreadPoolExecutor(
                THREADS, THREADS, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(maxQueuedJobs), task -> {
                    Thread thread = new Thread(task, "login");
                    thread.setDaemon(true);
                    return thread;
                });
    }

    /** Holds the session's lines until one of the two callbacks, run on its thread, gives it a new stage. */
    <T> void run(Session session, Job<T> job, Consumer<T> succeeded, Consumer<Refusal> refused) {
        session.become(new Waiting());
        Origin origin = Origin.of(session.address());
        long outagesBefore = outages.get();
        Runnable task = () -> {
            Runnable reply;
            try {
                T result = attempt(job, origin, outagesBefore);
                reply = () -> succeeded.accept(result);
            } catch (Refusal refusal) {
                reply = () -> refused.accept(refusal);
            } finally {
                countOut(origin);
            }
            session.post(reply);
        };
        if (jobsByOrigin.merge(origin, 1, Integer::sum) > maxJobsPerOrigin || !offer(task)) {
            countOut(origin);
            refused.accept(new Refusal(Wording.BUSY));
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        try {
            threads.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private <T> T attempt(Job<T> job, Origin origin, long outagesBefore) throws Refusal {
        // Without this, a queue would wait out one timeout for each of its jobs.
        if (outages.get() != outagesBefore) {
            throw new Refusal(Wording.UNAVAILABLE);
        }
        try {
            return job.run(origin);
        } catch (SQLException e) {
            if (isTimeout(e)) {
                outages.incrementAndGet();
            }
            // A pool that times out keeps the reason in the cause.
            Throwable reason = Objects.requireNonNullElse(e.getCause(), e);
            LOG.warn("Could not read or write accounts: {}", reason.toString());
        } catch (RuntimeException e) {
            LOG.error("A login from {} failed", origin.network(), e);
        }
        throw new Refusal(Wording.UNAVAILABLE);
    }

    private static boolean isTimeout(SQLException e) {
        return e instanceof SQLTransientConnectionException
                || PSQLState.QUERY_CANCELED.getState().equals(e.getSQLState());
    }

    private boolean offer(Runnable task) {
        try {
            threads.execute(task);
            return true;
        } catch (RejectedExecutionException full) {
            return false;
        }
    }

    private void countOut(Origin origin) {
        jobsByOrigin.computeIfPresent(origin, (same, jobs) -> jobs == 1 ? null : jobs - 1);
    }
}
