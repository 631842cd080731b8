package rowan.tick;

import java.time.Duration;
import rowan.rulebook.Rulebook;

/**
 * What every tick runs its statements with.
 *
 * @param limit the time limit of a statement
 */
record TickServices(
        WorldConnection world,
        Duration limit,
        Timings timings,
        SystemRunner runner,
        Sifter sifter,
        Timers timers,
        DueRows dueRows,
        Breaker breaker) {

    static TickServices of(WorldConnection world, Duration limit, Timings timings, Rulebook rules, long nowMs) {
        Timers timers = new Timers(nowMs, limit);
        return new TickServices(
                world,
                limit,
                timings,
                new SystemRunner(world, timings),
                new Sifter(world, timings),
                timers,
                new DueRows(world, timers, timings),
                new Breaker(rules));
    }
}
