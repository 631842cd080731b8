package rowan.tick;

import java.util.List;

/**
 * The row that systems read as {@code tick}.
 *
 * @param nowMs game time
 */
record TickContext(long number, long nowMs, long seed, long epoch) {
    List<Object> parameters() {
        return List.of(number, nowMs, seed, epoch);
    }
}
