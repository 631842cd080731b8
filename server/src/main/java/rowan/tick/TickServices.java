package rowan.tick;

import java.time.Duration;
import rowan.rulebook.Rulebook;

/** What every tick runs its statements with. */
record TickServices(
        WorldConnection world,
        Timings timings,
        SystemRunner runner,
        PreconditionRunner preconditions,
        Timers timers,
        DueRows dueRows,
        WritingVerbs writingVerbs,
        SystemCircuitBreaker breaker) {

    static TickServices of(WorldConnection world, Timings timings, Rulebook rules, long nowMs) {
        Timers timers = new Timers(nowMs, world.statementTimeout());
        return new TickServices(
                world,
                timings,
                new SystemRunner(world, timings),
                new PreconditionRunner(world, timings),
                timers,
                new DueRows(world, timers, timings),
                new WritingVerbs(),
                new SystemCircuitBreaker(rules));
    }

    /** The time limit of a statement. */
    Duration limit() {
        return world.statementTimeout();
    }
}
