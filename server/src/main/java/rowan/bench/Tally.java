package rowan.bench;

import java.time.Duration;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.SingleWriterRecorder;

/**
 * The result of each command. Latency is measured from when a command was due, and is recorded under that time. Faults
 * count in the warm-up too. During play it needs the swarm's lock, except where a method says otherwise.
 */
final class Tally {
    /** How long to wait for the last replies, and the least latency recorded for an unanswered command. */
    static final Duration REPLY_TIMEOUT = Duration.ofSeconds(15);

    private static final long SECOND = 1_000_000_000;
    private static final long LONGEST_END_NANOS = 300 * SECOND;
    private static final int DIGITS = Timeline.DIGITS;

    /** With this many sayings, and two bots to a room, somebody must have been there to hear one. */
    private static final int SURELY_HEARD = 50;

    private final CommandSchedule schedule;
    private final long endNanos;
    private final Timeline answers;
    private final Timeline heard;
    private final Sayings sayings;
    private final Histogram first = new Histogram(DIGITS);
    private final Histogram last = new Histogram(DIGITS);
    private final Histogram duringLogins = new Histogram(DIGITS);
    private final Histogram logins = new Histogram(DIGITS);
    private final Histogram lag = new Histogram(DIGITS);
    private final SingleWriterRecorder recent = new SingleWriterRecorder(DIGITS);
    private long open;
    private long said;
    private long lastHeardNanos;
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
        endNanos = Math.min(LONGEST_END_NANOS, schedule.measuredNanos() / 3 / SECOND * SECOND);
        answers = new Timeline(schedule.measuredNanos());
        heard = new Timeline(schedule.measuredNanos());
        sayings = new Sayings(schedule.players());
        lastHeardNanos = schedule.startNanos();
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

    void said(int saying, long dueNanos) {
        sayings.remember(saying, dueNanos);
        said += isMeasured(dueNanos) ? 1 : 0;
    }

    /** A bot has read what another said. */
    void heard(int saying, long nowNanos) {
        if (saying == Sayings.NONE) {
            return;
        }
        lastHeardNanos = nowNanos;
        long dueNanos = sayings.dueNanos(saying);
        if (!sayings.knows(saying)) {
            surplus("A bot heard the number " + saying + ", which nobody has said lately.");
        } else if (isMeasured(dueNanos)) {
            heard.add(dueNanos - schedule.fromNanos(), micros(nowNanos - dueNanos));
        }
    }

    long lastHeardNanos() {
        return lastHeardNanos;
    }

    /** For the end of a run in this many rooms. */
    void requireHearers(int rooms) {
        if (said >= SURELY_HEARD
                && schedule.players() >= 2 * rooms
                && heard.all().count() == 0) {
            note("The bots spoke " + said + " times, and none heard another.");
        }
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
                answers.all().count(),
                right,
                wrong,
                unanswered,
                disconnected,
                firstFault,
                answers.all(),
                Times.of(lag),
                answers.curve(),
                answers.intervalSeconds(),
                answers.intervals(),
                endNanos / SECOND,
                Times.of(first),
                Times.of(last));
    }

    Report.Heard heard() {
        return new Report.Heard(said, heard.all(), heard.curve(), heard.intervals());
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
        answers.add(sinceNanos, micros);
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
}
