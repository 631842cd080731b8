package rowan.bench;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.SingleWriterRecorder;

/**
 * The result of each command. Latency is measured from when a command was due, and is recorded under that time. Faults
 * count in the warm-up too. Only the swarm's thread may use it during play, except where a method says otherwise.
 */
final class Tally {
    /** How long to wait for the last replies, and the least latency recorded for an unanswered command. */
    static final Duration REPLY_TIMEOUT = Duration.ofSeconds(15);

    private static final long SECOND = 1_000_000_000;
    private static final int MAX_INTERVALS = 60;
    private static final long LONGEST_END_NANOS = 300 * SECOND;
    private static final int DIGITS = 3;

    private final CommandSchedule schedule;
    private final long intervalNanos;
    private final long endNanos;
    private final List<Histogram> intervals;
    private final Histogram all = new Histogram(DIGITS);
    private final Histogram first = new Histogram(DIGITS);
    private final Histogram last = new Histogram(DIGITS);
    private final Histogram duringLogins = new Histogram(DIGITS);
    private final Histogram logins = new Histogram(DIGITS);
    private final Histogram lag = new Histogram(DIGITS);
    private final SingleWriterRecorder recent = new SingleWriterRecorder(DIGITS);
    private long open;
    private long right;
    private long wrong;
    private long unanswered;
    private long disconnected;
    private int loginsExpected;
    private int loginsEnded;
    private long lastLoginNanos;
    private String firstFault = "";

    Tally(CommandSchedule schedule) {
        this.schedule = schedule;
        intervalNanos = SECOND * ceilingOf(schedule.measuredNanos(), MAX_INTERVALS * SECOND);
        endNanos = Math.min(LONGEST_END_NANOS, schedule.measuredNanos() / 3 / SECOND * SECOND);
        intervals = Stream.generate(() -> new Histogram(DIGITS))
                .limit(ceilingOf(schedule.measuredNanos(), intervalNanos))
                .toList();
        lastLoginNanos = schedule.fromNanos();
    }

    void due(long dueNanos, long nowNanos) {
        open++;
        if (isMeasured(dueNanos)) {
            lag.recordValue(micros(nowNanos - dueNanos));
        }
    }

    void right(long dueNanos, long nowNanos) {
        right += isMeasured(dueNanos) ? 1 : 0;
        recent.recordValue(micros(nowNanos - dueNanos));
        settle(dueNanos, nowNanos - dueNanos);
    }

    void wrong(long dueNanos, long nowNanos) {
        wrong++;
        settle(dueNanos, nowNanos - dueNanos);
    }

    void unanswered(long dueNanos, long nowNanos) {
        unanswered++;
        settle(dueNanos, Math.max(REPLY_TIMEOUT.toNanos(), nowNanos - dueNanos));
    }

    void heldBack(long dueNanos, long nowNanos) {
        note("A bot was " + Bot.MAX_WAITING + " replies behind, and held back its next command.");
        unanswered(dueNanos, nowNanos);
    }

    void surplus(String fault) {
        wrong++;
        note(fault);
    }

    void disconnected(String fault) {
        disconnected++;
        note(fault);
    }

    void note(String fault) {
        if (firstFault.isEmpty()) {
            firstFault = fault;
        }
    }

    void expectLogins(int count) {
        loginsExpected = count;
    }

    void loginEnded(Bot bot, long beganNanos, long nowNanos) {
        loginsEnded++;
        lastLoginNanos = nowNanos;
        if (bot.isInWorld()) {
            logins.recordValue(micros(nowNanos - beganNanos));
        } else {
            note(bot.name() + " could not log in. The server last said: " + bot.lastLoginLine());
        }
    }

    boolean isSettled() {
        return open == 0;
    }

    /** The latencies of the correct replies since the last call. Any thread. */
    Histogram takeRecent() {
        return recent.getIntervalHistogram();
    }

    Report.Replies replies() {
        return new Report.Replies(
                all.getTotalCount(),
                right,
                wrong,
                unanswered,
                disconnected,
                firstFault,
                Times.of(all),
                Times.of(lag),
                Times.curve(all),
                intervalNanos / SECOND,
                intervals.stream().map(Times::of).toList(),
                endNanos / SECOND,
                Times.of(first),
                Times.of(last));
    }

    Report.Logins logins() {
        return new Report.Logins(
                loginsExpected,
                (lastLoginNanos - schedule.fromNanos()) / 1e9,
                Times.of(logins),
                Times.of(duringLogins));
    }

    private void settle(long dueNanos, long tookNanos) {
        open--;
        if (!isMeasured(dueNanos)) {
            return;
        }
        long micros = micros(tookNanos);
        long sinceNanos = dueNanos - schedule.fromNanos();
        all.recordValue(micros);
        intervals.get((int) (sinceNanos / intervalNanos)).recordValue(micros);
        if (sinceNanos < endNanos) {
            first.recordValue(micros);
        } else if (sinceNanos >= schedule.measuredNanos() - endNanos) {
            last.recordValue(micros);
        }
        if (loginsEnded < loginsExpected || dueNanos - lastLoginNanos < 0) {
            duringLogins.recordValue(micros);
        }
    }

    private boolean isMeasured(long dueNanos) {
        return dueNanos - schedule.fromNanos() >= 0;
    }

    private static long micros(long nanos) {
        return Math.max(0, nanos / 1000);
    }

    private static long ceilingOf(long dividend, long divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
