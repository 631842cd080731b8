package rowan.net;

import io.netty.channel.EventLoop;
import io.netty.util.concurrent.FastThreadLocal;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A network thread's writes that answer no command. They run a few at a time, since Netty reads no socket while it has
 * tasks. At high rates each first waits a little, so that more output can share its system call.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Each run schedules the next, and a session catches its own faults.
final class DeferredWrites {
    private static final int TASKS_PER_RUN = 48;
    private static final int TASKS_A_SECOND_WITHOUT_WAITING = 2_000;
    private static final long NANOS_FOR_EACH_TASK_MORE = 10_000;
    private static final long MAX_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final FastThreadLocal<DeferredWrites> OWN = new FastThreadLocal<>();

    private final EventLoop loop;
    private final Queue<Task> tasks = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean isScheduled = new AtomicBoolean();
    private double tasksASecond;
    private long lastRunNanos = System.nanoTime();

    private record Task(Runnable work, long addedNanos) {}

    private DeferredWrites(EventLoop loop) {
        this.loop = loop;
    }

    /** On the loop's own thread. */
    static DeferredWrites of(EventLoop loop) {
        if (!OWN.isSet()) {
            OWN.set(new DeferredWrites(loop));
        }
        return OWN.get();
    }

    static long waitNanos(double tasksASecond) {
        double surplus = Math.max(0, tasksASecond - TASKS_A_SECOND_WITHOUT_WAITING);
        return Math.min(MAX_WAIT_NANOS, (long) (surplus * NANOS_FOR_EACH_TASK_MORE));
    }

    /** Any thread. A session has at most one task here. */
    void add(Runnable work) {
        tasks.add(new Task(work, System.nanoTime()));
        wakeAfter(0);
    }

    private void wakeAfter(long nanos) {
        if (!isScheduled.get() && !isScheduled.getAndSet(true)) {
            // A scheduled task, unlike an executed one, waits until the sockets have been read.
            loop.schedule(this::runTasks, nanos, TimeUnit.NANOSECONDS);
        }
    }

    private void runTasks() {
        long now = System.nanoTime();
        tasksASecond *= Math.exp((lastRunNanos - now) / 1e9);
        lastRunNanos = now;
        long wait = waitNanos(tasksASecond);
        try {
            for (int i = 0; i < TASKS_PER_RUN; i++) {
                Task next = tasks.peek();
                if (next == null || (wait > 0 && now - next.addedNanos() < wait)) {
                    break;
                }
                tasksASecond++;
                tasks.remove().work().run();
            }
        } finally {
            isScheduled.set(false);
            Task next = tasks.peek();
            if (next != null) {
                wakeAfter(Math.max(0, next.addedNanos() + wait - System.nanoTime()));
            }
        }
    }
}
