package rowan.bench;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Sends each command when it is due. Being late never moves the schedule. It needs a thread of its own, since a
 * selector's timeout is in whole milliseconds, which is as long as a reply takes.
 */
final class Sender implements Runnable {
    /** Linux lets a sleep overrun by this much, so each sleep ends early, and any time left is spun away. */
    private static final long SHORTEST_LEAD_NANOS = 50_000;

    /** An idle core takes longer to wake. Where commands are few, a hundredth of the time is spun, up to this. */
    private static final long LONGEST_LEAD_NANOS = 1_000_000;

    private static final long LONGEST_SLEEP_NANOS = 100_000_000;

    private final CommandSchedule schedule;
    private final List<BotConnection> players;
    private final Tally tally;
    private final Object lock;
    private final long leadNanos;
    private final ByteBuffer out = ByteBuffer.allocateDirect(BotConnection.OUT_BYTES);
    private volatile boolean isOver;

    Sender(CommandSchedule schedule, List<BotConnection> players, Tally tally, Object lock) {
        this.schedule = schedule;
        this.players = players;
        this.tally = tally;
        this.lock = lock;
        leadNanos = Math.max(SHORTEST_LEAD_NANOS, Math.min(LONGEST_LEAD_NANOS, schedule.gapNanos() / 100));
    }

    /** No bot is left, so the rest of the commands are counted without waiting for them. Any thread. */
    void hurry() {
        isOver = true;
    }

    @Override
    public void run() {
        for (long command = 0; schedule.has(command); command++) {
            long dueNanos = schedule.dueNanos(command);
            waitUntil(dueNanos);
            send(players.get((int) (command % players.size())), dueNanos);
        }
    }

    private void waitUntil(long dueNanos) {
        for (long left = dueNanos - System.nanoTime(); left > 0 && !isOver; left = dueNanos - System.nanoTime()) {
            if (schedule.isDense()) {
                LockSupport.parkNanos(CommandSchedule.BATCH_NANOS);
            } else if (left > leadNanos) {
                LockSupport.parkNanos(Math.min(LONGEST_SLEEP_NANOS, left - leadNanos));
            } else {
                Thread.onSpinWait();
            }
        }
    }

    private void send(BotConnection client, long dueNanos) {
        Step step;
        synchronized (lock) {
            long now = System.nanoTime();
            tally.due(dueNanos, now);
            step = client.isOpen() ? client.bot().play(dueNanos) : null;
            if (step == null && client.isOpen()) {
                tally.heldBack(dueNanos, now);
            } else if (step == null) {
                tally.unanswered(dueNanos, now);
            }
        }
        if (step != null) {
            client.send(step, out);
        }
    }
}
