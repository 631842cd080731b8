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
 * The work that is waiting. Work that was in a failed tick is kept apart from the rest and halved until the culprit
 * stands alone, one group between ordinary ticks, so that the search never holds anyone else up for long.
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
    private final Queue<Work.Turn> held = new PriorityQueue<>(Comparator.comparingLong(Work.Turn::sinceMs));
    private final Deque<Work.Turn> waiting = new ArrayDeque<>();
    private final Deque<List<Work>> suspects = new ArrayDeque<>();
    private final Deque<Work.Turn> blocked = new ArrayDeque<>();
    private long nextRetryMs;

    void add(Work.Turn turn) {
        waiting.add(turn);
    }

    /** Keeps a turn back until its {@code sinceMs}, so that the wait does not count as the server's. */
    void hold(Work.Turn turn) {
        held.add(turn);
    }

    /** @param ran the works of the tick that has left these actions */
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

    /** Puts turns ahead of all others. */
    void putBack(List<Work.Turn> turns) {
        for (int i = turns.size() - 1; i >= 0; i--) {
            waiting.addFirst(turns.get(i));
        }
    }

    /** The halves go last, so that new failures cannot keep an older group waiting. */
    void suspect(List<Work> works) {
        int half = works.size() / 2;
        Stream.of(works.subList(0, half), works.subList(half, works.size()))
                .filter(part -> !part.isEmpty())
                .forEach(part -> suspects.add(List.copyOf(part)));
    }

    void block(Work.Turn turn, long nowMs) {
        blocked.add(turn);
        nextRetryMs = Math.max(nextRetryMs, nowMs + 1);
    }

    /** When one blocked turn gets through, the lock has probably gone for all. In case not, they stay apart. */
    void unblockAll() {
        List<Work> turns = takeOnePerActor(blocked);
        if (!turns.isEmpty()) {
            suspects.add(turns);
        }
    }

    List<Work> takeBatch(long nowMs) {
        while (!held.isEmpty() && held.element().sinceMs() <= nowMs) {
            waiting.add(held.remove());
        }
        List<Work> batch = takeOnePerActor(waiting);
        // Long chains run apart, so that no new one is taken for part of one that is about to be cut off.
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

    Work.@Nullable Turn takeBlocked(long nowMs) {
        if (nowMs < nextRetryMs || blocked.isEmpty()) {
            return null;
        }
        nextRetryMs = nowMs + RETRY_MS;
        return blocked.remove();
    }

    /** A leaving has nobody to be refused to, so it waits for as long as it takes. */
    List<Work.Turn> takeBlockedSince(long sinceMs) {
        Predicate<Work.Turn> isOverdue =
                turn -> turn.sinceMs() <= sinceMs && !(turn.request() instanceof TickRequest.Leave);
        List<Work.Turn> overdue = blocked.stream().filter(isOverdue).toList();
        blocked.removeIf(isOverdue);
        return overdue;
    }

    int size() {
        return waiting.size() + blocked.size() + held.size();
    }

    boolean hasReadyWork() {
        return !waiting.isEmpty() || !suspects.isEmpty() || !issued.isEmpty();
    }

    /** At most one turn for each actor, oldest first. */
    private static List<Work> takeOnePerActor(Deque<Work.Turn> turns) {
        List<Work> batch = new ArrayList<>();
        Deque<Work.Turn> later = new ArrayDeque<>();
        Set<Long> actors = new HashSet<>();
        while (batch.size() < MAX_BATCH && !turns.isEmpty()) {
            Work.Turn turn = turns.remove();
            if (actors.add(turn.actor())) {
                batch.add(turn);
            } else {
                later.addFirst(turn);
            }
        }
        later.forEach(turns::addFirst);
        return batch;
    }
}
