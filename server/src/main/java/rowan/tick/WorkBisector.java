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
 * Handles the failures that {@link RowBisector} cannot search inside one transaction: a lock, a lost connection, or a
 * fault outside any system. It halves the tick's works over later ticks, and deals with the one that is left.
 *
 * @param reject ends a turn that has failed by itself
 */
record WorkBisector(Backlog backlog, SystemCircuitBreaker breaker, Timers timers, Consumer<Work.Turn> reject) {
    private static final Logger LOG = LoggerFactory.getLogger(WorkBisector.class);

    /** Returns the works that can run again at once. */
    List<Work> clear(List<Work> works, TickFailure failure, long nowMs) {
        GameSystem system = failure.system();
        if (system != null && failure.isRunaway()) {
            breaker.switchOff(system, failure, true, nowMs);
            return works;
        }
        List<Work> suspects = failure.suspectsAmong(works);
        if (suspects.size() > 1) {
            backlog.suspect(suspects);
        } else if (suspects.get(0) instanceof Work.Turn turn) {
            convict(turn, failure, nowMs);
        } else if (suspects.get(0) instanceof Work.Due due) {
            convict(due.system(), failure, nowMs);
        } else if (suspects.get(0) instanceof Work.Issued issued && failure.isContention()) {
            backlog.carryOver(List.of(issued.action()), suspects);
        } else if (suspects.get(0) instanceof Work.Report report && failure.isContention()) {
            breaker.reportLater(report, nowMs);
        } else {
            log(suspects.get(0) instanceof Work.Issued ? "An issued action" : "Telling the staff of a fault", failure);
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
        if (system != null && breaker.strike(system, turn.actor())) {
            breaker.switchOff(system, failure, true, nowMs);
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
        boolean isNeededByNoAction = failed.phase() == GameSystem.Phase.REACTION || Panels.isPanel(failed);
        breaker.switchOff(isNeededByNoAction ? failed : timer, failure, failure.system() != null, nowMs);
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
