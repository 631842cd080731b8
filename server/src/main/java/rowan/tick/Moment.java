package rowan.tick;

/**
 * The row that systems read as {@code tick}.
 *
 * @param nowMs game time
 */
record Moment(long number, long nowMs, long seed, long epoch) {}
