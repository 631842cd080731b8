package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.rules.GameSystem;

/**
 * Narrows down who made a tick fail, and deals with the one who is left.
 *
 * @param reject ends a turn that has failed by itself
 */
record Inquest(Backlog backlog, Breaker breaker, Timers timers, Consumer<Work.Turn> reject) {
    private static final Logger LOG = LoggerFactory.getLogger(Inquest.class);

    /** Returns the works that cannot be to blame. */
    List<Work> clear(List<Work> works, TickFailure failure, long nowMs) {
        List<Work> suspects = failure.suspectsAmong(works);
        GameSystem system = failure.system();
        if (system != null && failure.isStall()) {
            log("A tick", failure);
            breaker.stalled(system, failure, nowMs);
        }
        if (suspects.size() > 1) {
            backlog.suspect(suspects);
        } else if (suspects.get(0) instanceof Work.Turn turn) {
            convict(turn, failure, nowMs);
        } else if (suspects.get(0) instanceof Work.Due due) {
            convict(due.system(), failure, nowMs);
        } else if (suspects.get(0) instanceof Work.Report report && failure.isContention()) {
            breaker.reportLater(report, nowMs);
        } else {
            log("Telling the staff of a fault", failure);
        }
        List<Work> innocent = new ArrayList<>(works);
        innocent.removeAll(new HashSet<>(suspects));
        return innocent;
    }

    private void convict(Work.Turn turn, TickFailure failure, long nowMs) {
        if (failure.isContention()) {
            backlog.block(turn, nowMs);
            return;
        }
        log(turn.request().command().readings().get(0).verb() + " by entity " + turn.actor(), failure);
        GameSystem system = failure.system();
        if (system != null) {
            breaker.failed(system, turn.actor(), failure, nowMs);
        }
        reject.accept(turn);
    }

    private void convict(GameSystem timer, TickFailure failure, long nowMs) {
        if (failure.isContention()) {
            timers.retry(timer);
            return;
        }
        log(timer.name(), failure);
        // A verb that fails for a creature must not be taken from the players.
        GameSystem failed = Objects.requireNonNullElse(failure.system(), timer);
        boolean isDispensable = failed.phase() == GameSystem.Phase.REACTION || Panels.isPanel(failed);
        breaker.switchOff(isDispensable ? failed : timer, failure, nowMs);
    }

    private static void log(String what, TickFailure failure) {
        GameSystem system = failure.system();
        if (failure.getCause() instanceof SQLException) {
            LOG.error("{} failed in {}: {}", what, system == null ? "the tick" : system.name(), failure.oneLine());
        } else {
            LOG.error("{} failed", what, failure.getCause());
        }
    }
}
