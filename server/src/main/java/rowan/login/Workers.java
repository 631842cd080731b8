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
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.postgresql.util.PSQLState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.protocol.Limit;
import rowan.protocol.Limits;
import rowan.session.Session;

/** Runs slow jobs away from the sessions' threads, and hands each result back to its session. */
final class Workers implements AutoCloseable {
    static final int THREADS = 4;

    interface Job<T> {
        T run(RateLimitKey origin) throws SQLException, LoginRefused;
    }

    private static final Logger LOG = LoggerFactory.getLogger(Workers.class);

    private final Limits limits;
    private final BiConsumer<Session, LoginRefused> tell;
    private final ExecutorService hashing;
    private final ExecutorService reading;
    private final Map<RateLimitKey, Integer> jobsByOrigin = new ConcurrentHashMap<>();
    private final AtomicLong outages = new AtomicLong();

    private record Request<T>(
            ExecutorService threads,
            Session session,
            Job<T> job,
            Consumer<T> succeeded,
            Consumer<LoginRefused> refused) {}

    /** @param tell tells a session why its job has been postponed */
    Workers(Limits limits, BiConsumer<Session, LoginRefused> tell) {
        this.limits = limits;
        this.tell = tell;
        hashing = startThreads(THREADS);
        reading = startThreads(2);
    }

    /** Holds the session's lines until one of the two callbacks, run on its thread, gives it a new stage. */
    <T> void run(Session session, Job<T> job, Consumer<T> succeeded, Consumer<LoginRefused> refused) {
        session.become(new Waiting());
        start(new Request<>(hashing, session, job, succeeded, refused));
    }

    /** The same for a job that hashes nothing, which need not wait behind those that do. */
    <T> void runQuick(Session session, Job<T> job, Consumer<T> succeeded, Consumer<LoginRefused> refused) {
        session.become(new Waiting());
        start(new Request<>(reading, session, job, succeeded, refused));
    }

    @Override
    public void close() {
        hashing.shutdownNow();
        reading.shutdownNow();
        try {
            hashing.awaitTermination(1, TimeUnit.SECONDS);
            reading.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private ExecutorService startThreads(int count) {
        ThreadPoolExecutor threads = new ThreadPoolExecutor(
                count, count, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>(limits.of(Limit.WAITING_LOGINS)), task -> {
                    Thread thread = new Thread(task, "login");
                    thread.setDaemon(true);
                    return thread;
                });
        threads.allowCoreThreadTimeOut(true);
        return threads;
    }

    private <T> void start(Request<T> request) {
        RateLimitKey origin = RateLimitKey.of(request.session().address());
        long outagesBefore = outages.get();
        Runnable task = () -> {
            Runnable reply;
            try {
                T result = attempt(request.job(), origin, outagesBefore);
                reply = () -> request.succeeded().accept(result);
            } catch (LoginRefused refusal) {
                reply = () -> refuse(request, refusal);
            } finally {
                decrementJobs(origin);
            }
            request.session().post(reply);
        };
        int maxJobsPerOrigin = limits.of(Limit.WAITING_LOGINS) / 2;
        if (jobsByOrigin.merge(origin, 1, Integer::sum) > maxJobsPerOrigin || !offer(request.threads(), task)) {
            decrementJobs(origin);
            limits.countRefusal(Limit.WAITING_LOGINS);
            request.refused().accept(new LoginRefused(LoginMessages.BUSY));
        }
    }

    private <T> void refuse(Request<T> request, LoginRefused refusal) {
        if (refusal.delay().isZero()) {
            request.refused().accept(refusal);
        } else {
            tell.accept(request.session(), refusal);
            request.session().postAfter(refusal.delay(), () -> start(request));
        }
    }

    private <T> T attempt(Job<T> job, RateLimitKey origin, long outagesBefore) throws LoginRefused {
        // Without this, a queue would wait out one timeout for each of its jobs.
        if (outages.get() != outagesBefore) {
            throw new LoginRefused(LoginMessages.UNAVAILABLE);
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
        throw new LoginRefused(LoginMessages.UNAVAILABLE);
    }

    private static boolean isTimeout(SQLException e) {
        return e instanceof SQLTransientConnectionException
                || PSQLState.QUERY_CANCELED.getState().equals(e.getSQLState());
    }

    private static boolean offer(ExecutorService threads, Runnable task) {
        try {
            threads.execute(task);
            return true;
        } catch (RejectedExecutionException full) {
            return false;
        }
    }

    private void decrementJobs(RateLimitKey origin) {
        jobsByOrigin.computeIfPresent(origin, (same, jobs) -> jobs == 1 ? null : jobs - 1);
    }
}
