package rowan.tick;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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

    /** Puts turns ahead of all others. Timers are dropped: what is due stays due in its table. */
    void putBack(List<? extends Work> works) {
        for (int i = works.size() - 1; i >= 0; i--) {
            if (works.get(i) instanceof Work.Turn turn) {
                waiting.addFirst(turn);
            }
        }
    }

    void suspect(List<Work> works) {
        int half = works.size() / 2;
        suspects.addFirst(List.copyOf(works.subList(half, works.size())));
        if (half > 0) {
            suspects.addFirst(List.copyOf(works.subList(0, half)));
        }
    }

    void block(Work.Turn turn, long nowMs) {
        blocked.add(turn);
        nextRetryMs = Math.max(nextRetryMs, nowMs + 1);
    }

    /** When one blocked turn gets through, the lock has probably gone for all. */
    void unblockAll() {
        putBack(List.copyOf(blocked));
        blocked.clear();
    }

    /** At most one turn for each actor, oldest first. */
    List<Work> takeBatch() {
        List<Work> batch = new ArrayList<>();
        List<Work> later = new ArrayList<>();
        Set<Long> actors = new HashSet<>();
        while (batch.size() < MAX_BATCH && !waiting.isEmpty()) {
            Work.Turn turn = waiting.remove();
            (actors.add(turn.actor()) ? batch : later).add(turn);
        }
        putBack(later);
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

    boolean hasReadyWork() {
        return !waiting.isEmpty() || !suspects.isEmpty();
    }
}
