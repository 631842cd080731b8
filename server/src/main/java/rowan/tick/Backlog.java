package rowan.tick;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The work that is waiting. Work that was in a failed tick is kept apart from the rest and halved until the culprit
 * stands alone, one group between ordinary ticks, so that the search never holds anyone else up for long.
 */
final class Backlog {
    static final int MAX_BATCH = 1000;
    /** How often one of the requests that wait for a lock is tried again. */
    static final long RETRY_MS = 50;

    private final Deque<Work.Turn> waiting = new ArrayDeque<>();
    private final Deque<List<Work>> suspects = new ArrayDeque<>();
    private final Deque<Work.Turn> blocked = new ArrayDeque<>();
    private long nextRetryMs;

    void add(Work.Turn turn) {
        waiting.add(turn);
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
        suspects.add(List.copyOf(works.subList(0, half)));
        suspects.add(List.copyOf(works.subList(half, works.size())));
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

    List<Work> takeBatch() {
        return takeOnePerActor(waiting);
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
                turn -> turn.sinceMs() <= sinceMs && !(turn.request() instanceof Request.Leave);
        List<Work.Turn> overdue = blocked.stream().filter(isOverdue).toList();
        blocked.removeIf(isOverdue);
        return overdue;
    }

    int size() {
        return waiting.size() + blocked.size();
    }

    boolean hasReadyWork() {
        return !waiting.isEmpty() || !suspects.isEmpty();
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
