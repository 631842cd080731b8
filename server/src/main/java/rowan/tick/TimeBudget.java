package rowan.tick;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Each player's budget of tick time, as a token bucket. A statement serves many players at once, so only a command that
 * ran alone is charged. Players who shared a slow tick are put in ever smaller ticks, until the slow command runs
 * alone.
 */
final class TimeBudget {
    /** A player's bucket fills at 1/SHARES of game time. */
    static final int SHARES = 10;
    /** The most ticks that one step runs apart from its main one. */
    private static final int MAX_GROUPS = 8;

    private static final long GROUP_LIMIT_MS = 30_000;
    /** The key of the common bucket, which is charged for slow shared ticks. */
    private static final long COMMON_BUCKET = Long.MIN_VALUE;

    private final long limitMs;
    private final Map<Long, Long> fullAtMs = new HashMap<>();
    private final Map<Long, GroupLimit> groupLimits = new HashMap<>();
    /** A tick that only reads comes mostly from the cache, and says little of what one that writes should cost. */
    private final Baseline reading;

    private final Baseline writing;

    private record Baseline(RecentMinimum tickMs, RecentMinimum workMicros) {}

    private record GroupLimit(int works, long untilMs) {}

    /** The least value of about the last minute, and never more than a cap. */
    private static final class RecentMinimum {
        private final long cap;
        private long least = Long.MAX_VALUE;
        private long seenAtMs;

        RecentMinimum(long cap) {
            this.cap = cap;
        }

        long with(long value, long nowMs) {
            if (value <= least || nowMs - seenAtMs > 60_000) {
                least = Math.min(value, cap);
                seenAtMs = nowMs;
            }
            return least;
        }
    }

    /** @param limit a statement's time limit, of which all allowances are fractions */
    TimeBudget(Duration limit) {
        limitMs = limit.toMillis();
        reading = new Baseline(new RecentMinimum(limitMs / 20), new RecentMinimum(limitMs));
        writing = new Baseline(new RecentMinimum(limitMs / 20), new RecentMinimum(limitMs));
    }

    /** The game time from which a player's next command may run. The bucket holds two time limits. */
    long readyAtMs(long actor) {
        return fullAtMs.getOrDefault(actor, 0L) - 2 * limitMs * SHARES;
    }

    /** @param spentMs the time of the tick's statements, without its commit */
    void ran(List<Work> works, long spentMs, boolean wrote, long nowMs) {
        if (works.stream().noneMatch(work -> work instanceof Work.Request)) {
            return;
        }
        // Subtract a baseline, so that nobody is charged for a slow machine or a distant database.
        Baseline cheapest = wrote ? writing : reading;
        long excessMs = spentMs - 4 * cheapest.tickMs().with(spentMs, nowMs);
        if (works.size() == 1 && works.get(0) instanceof Work.Request queued) {
            // An ordinary command is free, since the command rate limit already bounds those.
            charge(queued.actor(), excessMs - limitMs / 50, nowMs);
            if (excessMs > limitMs / 20) {
                limitGroup(queued.actor(), 1, nowMs);
            }
            return;
        }
        long microsEach = cheapest.workMicros().with((spentMs + 1) * 1_000 / works.size(), nowMs);
        excessMs -= limitMs / 20 + 3 * microsEach * works.size() / 1_000;
        charge(COMMON_BUCKET, excessMs, nowMs);
        // Splitting ticks has a cost, so do it only once the common bucket is overdrawn.
        if (excessMs > 0 && readyAtMs(COMMON_BUCKET) > nowMs) {
            for (Work work : works) {
                if (work instanceof Work.Request queued) {
                    limitGroup(queued.actor(), works.size() / 2, nowMs);
                }
            }
        }
    }

    /** Charges a player whose row ran past the time limit in a shared tick. */
    void overran(long actor, long nowMs) {
        charge(actor, limitMs, nowMs);
        limitGroup(actor, 1, nowMs);
    }

    /** Splits a step's work into ticks. The first is the main one, for all work that has no smaller group limit. */
    List<List<Work>> group(List<Work> works) {
        if (groupLimits.isEmpty()) {
            return List.of(works);
        }
        List<Work> main = new ArrayList<>();
        List<Work> apart = new ArrayList<>();
        works.forEach(work -> (groupLimit(work) < works.size() ? apart : main).add(work));
        apart.sort(Comparator.comparingInt(this::groupLimit));
        List<List<Work>> groups = new ArrayList<>();
        int start = 0;
        while (start < apart.size() && groups.size() < MAX_GROUPS) {
            int end = Math.min(apart.size(), start + groupLimit(apart.get(start)));
            groups.add(0, apart.subList(start, end));
            start = end;
        }
        main.addAll(apart.subList(start, apart.size()));
        groups.add(0, main);
        return groups;
    }

    void expire(long nowMs) {
        fullAtMs.values().removeIf(fullMs -> fullMs <= nowMs);
        groupLimits.values().removeIf(limit -> limit.untilMs() <= nowMs);
    }

    private void charge(long actor, long ms, long nowMs) {
        if (ms > 0) {
            // One command cannot take longer than this. Any more was a stall of the database or the machine.
            long chargedMs = Math.min(ms, 3 * limitMs);
            fullAtMs.put(actor, Math.max(nowMs, fullAtMs.getOrDefault(actor, nowMs)) + chargedMs * SHARES);
        }
    }

    private void limitGroup(long actor, int works, long nowMs) {
        GroupLimit known = groupLimits.get(actor);
        int most = Math.max(1, known == null ? works : Math.min(works, known.works()));
        groupLimits.put(actor, new GroupLimit(most, nowMs + GROUP_LIMIT_MS));
    }

    private int groupLimit(Work work) {
        GroupLimit limit = work instanceof Work.Request queued ? groupLimits.get(queued.actor()) : null;
        return limit == null ? Integer.MAX_VALUE : limit.works();
    }
}
