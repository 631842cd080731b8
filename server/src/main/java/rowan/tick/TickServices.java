package rowan.tick;

import java.time.Duration;
import rowan.rulebook.Rulebook;

/** What every tick runs its statements with. */
record TickServices(
        WorldConnection world,
        Timings timings,
        SystemRunner runner,
        Sifter sifter,
        Timers timers,
        DueRows dueRows,
        Breaker breaker) {

    static TickServices of(WorldConnection world, Timings timings, Rulebook rules, long nowMs) {
        Timers timers = new Timers(nowMs, world.statementTimeout());
        return new TickServices(
                world,
                timings,
                new SystemRunner(world, timings),
                new Sifter(world, timings),
                timers,
                new DueRows(world, timers, timings),
                new Breaker(rules));
    }

    /** The time limit of a statement. */
    Duration limit() {
        return world.statementTimeout();
    }
}
