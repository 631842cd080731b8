package rowan.tick;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.rules.Event;

/**
 * The queued work. Work from a failed tick is kept apart and bisected until the cause is alone. Only one such group
 * runs between ordinary ticks, so the search never delays other players for long.
 */
final class Backlog {
    static final int MAX_BATCH = 1000;
    /** How often one of the requests that wait for a lock is tried again. */
    static final long RETRY_MS = 50;

    /** The most issued actions that wait for a later tick, in all and for one actor. */
    static final int MAX_ISSUED = 10_000;

    static final int MAX_ISSUED_EACH = 100;
    /** A chain of issued actions that has run for this many ticks is taken to be endless. */
    static final int MAX_ISSUED_TICKS = 100;

    private static final Logger LOG = LoggerFactory.getLogger(Backlog.class);

    private final List<Work.Issued> issued = new ArrayList<>();
    private final Queue<Work.Request> held = new PriorityQueue<>(Comparator.comparingLong(Work.Request::sinceMs));
    private final Deque<Work.Request> waiting = new ArrayDeque<>();
    private final Deque<List<Work>> suspects = new ArrayDeque<>();
    private final Deque<Work.Request> blocked = new ArrayDeque<>();
    private long nextRetryMs;

    void add(Work.Request queued) {
        waiting.add(queued);
    }

    /** Delays a request until its {@code sinceMs}, so that the wait does not count as server latency. */
    void hold(Work.Request queued) {
        held.add(queued);
    }

    /**
     * Queues issued actions for the next tick.
     *
     * @param ran the work of the tick that issued them
     */
    void carryOver(List<Event> actions, List<Work> ran) {
        Map<Long, Integer> ticksByActor = new HashMap<>();
        for (Work work : ran) {
            if (work instanceof Work.Issued earlier) {
                ticksByActor.merge(earlier.action().subject(), earlier.ticks(), Math::max);
            }
        }
        // A chain may pass from one actor to another, so a new actor is taken to belong to the longest.
        int longest = ticksByActor.values().stream().max(Integer::compare).orElse(0);
        Map<Long, Integer> counts = new HashMap<>();
        int before = issued.size();
        for (Event action : actions) {
            int ticks = ticksByActor.getOrDefault(action.subject(), longest) + 1;
            if (ticks <= MAX_ISSUED_TICKS
                    && issued.size() < MAX_ISSUED
                    && counts.merge(action.subject(), 1, Integer::sum) <= MAX_ISSUED_EACH) {
                issued.add(new Work.Issued(action, ticks));
            }
        }
        int dropped = actions.size() - (issued.size() - before);
        if (dropped > 0) {
            LOG.warn("{} issued actions were dropped, as there are too many or their chain does not end", dropped);
        }
    }

    /** Puts requests at the front of the queue. */
    void putBack(List<Work.Request> requests) {
        for (int i = requests.size() - 1; i >= 0; i--) {
            waiting.addFirst(requests.get(i));
        }
    }

    /** Queues each half of a failed group. They go last, so that new failures cannot starve an older group. */
    void suspect(List<Work> works) {
        int half = works.size() / 2;
        Stream.of(works.subList(0, half), works.subList(half, works.size()))
                .filter(part -> !part.isEmpty())
                .forEach(part -> suspects.add(List.copyOf(part)));
    }

    void block(Work.Request queued, long nowMs) {
        blocked.add(queued);
        nextRetryMs = Math.max(nextRetryMs, nowMs + 1);
    }

    /** Once one blocked request succeeds, the lock has probably gone. The rest run as a separate group in case not. */
    void unblockAll() {
        List<Work> requests = takeOnePerActor(blocked);
        if (!requests.isEmpty()) {
            suspects.add(requests);
        }
    }

    List<Work> takeBatch(long nowMs) {
        while (!held.isEmpty() && held.element().sinceMs() <= nowMs) {
            waiting.add(held.remove());
        }
        List<Work> batch = takeOnePerActor(waiting);
        // Long chains run in their own tick, so that a new chain does not inherit their count and get cut off.
        List<Work> longChains = new ArrayList<>();
        issued.forEach(action -> (action.ticks() < MAX_ISSUED_TICKS / 2 ? batch : longChains).add(action));
        issued.clear();
        if (!longChains.isEmpty()) {
            suspects.add(longChains);
        }
        return batch;
    }

    List<Work> takeSuspects() {
        return suspects.isEmpty() ? List.of() : suspects.remove();
    }

    Work.@Nullable Request takeBlocked(long nowMs) {
        if (nowMs < nextRetryMs || blocked.isEmpty()) {
            return null;
        }
        nextRetryMs = nowMs + RETRY_MS;
        return blocked.remove();
    }

    /** Removes the requests that have been blocked too long. A disconnect cannot be refused, so it keeps waiting. */
    List<Work.Request> takeBlockedSince(long sinceMs) {
        Predicate<Work.Request> isOverdue =
                queued -> queued.sinceMs() <= sinceMs && !(queued.request() instanceof TickRequest.Leave);
        List<Work.Request> overdue = blocked.stream().filter(isOverdue).toList();
        blocked.removeIf(isOverdue);
        return overdue;
    }

    int size() {
        return waiting.size() + blocked.size() + held.size();
    }

    boolean hasReadyWork() {
        return !waiting.isEmpty() || !suspects.isEmpty() || !issued.isEmpty();
    }

    /** At most one request for each actor, oldest first. */
    private static List<Work> takeOnePerActor(Deque<Work.Request> requests) {
        List<Work> batch = new ArrayList<>();
        Deque<Work.Request> later = new ArrayDeque<>();
        Set<Long> actors = new HashSet<>();
        while (batch.size() < MAX_BATCH && !requests.isEmpty()) {
            Work.Request queued = requests.remove();
            if (actors.add(queued.actor())) {
                batch.add(queued);
            } else {
                later.addFirst(queued);
            }
        }
        later.forEach(requests::addFirst);
        return batch;
    }
}
