package rowan.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rowan.protocol.BufferQuota;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/** The lines that a player has typed ahead. */
final class LineQueue {
    /** What a string costs the heap besides its characters. */
    private static final int LINE_OVERHEAD_BYTES = 48;

    private final Deque<String> lines = new ArrayDeque<>();
    private final Limits limits;
    private final BufferQuota quota;
    private final Consumer<String> warn;
    private long bytes;
    private boolean overflowing;

    LineQueue(Limits limits, Consumer<String> warn) {
        this.limits = limits;
        this.quota = new BufferQuota(limits);
        this.warn = warn;
    }

    void add(String line) {
        // Refusing until the queue is empty leaves one gap in a paste, not many.
        overflowing &= !lines.isEmpty();
        if (overflowing) {
            return;
        }
        if (lines.size() == limits.of(Limit.QUEUED_LINES)) {
            limits.countRefusal(Limit.QUEUED_LINES);
            overflow();
        } else if (lines.isEmpty() || quota.hold(bytes + size(line))) {
            bytes += size(line);
            lines.add(line);
        } else {
            overflow();
        }
    }

    @Nullable
    String poll() {
        String line = lines.poll();
        if (line != null) {
            bytes -= size(line);
            quota.hold(bytes);
        }
        return line;
    }

    void clear() {
        lines.clear();
        bytes = 0;
        quota.hold(0);
    }

    private void overflow() {
        overflowing = true;
        warn.accept("You have " + lines.size() + (lines.size() == 1 ? " line" : " lines")
                + " waiting. Further lines are ignored until those have run.");
    }

    private static int size(String line) {
        return LINE_OVERHEAD_BYTES + Character.BYTES * line.length();
    }
}
