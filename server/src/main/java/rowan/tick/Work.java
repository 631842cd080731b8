package rowan.tick;

import org.jspecify.annotations.Nullable;
import rowan.protocol.command.Referent;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/** One thing for a tick to do, and so one thing that can be blamed for its failure. */
sealed interface Work {
    /**
     * A player's request.
     *
     * @param sinceMs the game time at which it arrived
     * @param lost the thing that another action claimed first, if that has put it off
     */
    record Turn(TickRequest request, long sinceMs, @Nullable Referent lost) implements Work {
        long actor() {
            return request.seat().actor();
        }
    }

    /** A timer whose time has come. */
    record Due(GameSystem system) implements Work {}

    /**
     * An issued action that an earlier tick had no round for.
     *
     * @param ticks how many ticks its chain of actions has run for
     */
    record Issued(Event action, int ticks) implements Work {}

    /** The news that a system has failed, for the reaction that stores it and tells the staff. */
    record Report(String system, Event news) implements Work {}
}
