package rowan.net;

import io.netty.channel.EventLoop;
import io.netty.util.concurrent.FastThreadLocal;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The sessions on one network thread that have output waiting. Answers go first. Nothing is delayed on purpose: when
 * the thread falls behind, a session's output gathers until its turn, and then shares one system call.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Each run schedules the next, and a session catches its own faults.
final class WriteQueue {
    /** Netty reads no socket while it has tasks, so they run a few at a time. */
    static final int TASKS_PER_RUN = 48;

    private static final FastThreadLocal<WriteQueue> OWN = new FastThreadLocal<>();

    private final EventLoop loop;
    private final Queue<Runnable> answers = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> others = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean isAwake = new AtomicBoolean();

    private WriteQueue(EventLoop loop) {
        this.loop = loop;
    }

    /** On the loop's own thread. */
    static WriteQueue of(EventLoop loop) {
        if (!OWN.isSet()) {
            OWN.set(new WriteQueue(loop));
        }
        return OWN.get();
    }

    /** Does not wake the thread. A session has at most one task of each kind here. Any thread. */
    void add(Runnable task, boolean isAnswer) {
        (isAnswer ? answers : others).add(task);
    }

    /** Any thread. */
    void wake() {
        if (claimRun()) {
            loop.execute(this::run);
        }
    }

    private boolean claimRun() {
        return !isAwake.get() && !(answers.isEmpty() && others.isEmpty()) && !isAwake.getAndSet(true);
    }

    private void run() {
        try {
            for (int i = 0; i < TASKS_PER_RUN; i++) {
                Runnable answer = answers.poll();
                Runnable next = answer == null ? others.poll() : answer;
                if (next == null) {
                    return;
                }
                next.run();
            }
        } finally {
            isAwake.set(false);
            if (claimRun()) {
                // A scheduled task, unlike an executed one, waits until the sockets have been read.
                loop.schedule(this::run, 0, TimeUnit.NANOSECONDS);
            }
        }
    }
}
