package rowan.tick;

import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/** A statement of the tick failed, and this is what is known of who may be to blame. */
final class TickFailure extends Exception {
    private static final long serialVersionUID = 1;
    /** Lock timeout, deadlock and serialisation failure. */
    private static final Set<String> CONTENTION = Set.of("55P03", "40P01", "40001");

    private final transient @Nullable GameSystem system;
    private final transient List<Event> batch;
    private final String state;

    TickFailure(@Nullable GameSystem system, List<Event> batch, SQLException cause) {
        super(cause.getMessage(), cause);
        this.system = system;
        this.batch = batch;
        this.state = Objects.requireNonNullElse(cause.getSQLState(), "");
    }

    /** A fault in Java, which is searched for in the same way. */
    TickFailure(RuntimeException cause) {
        super(cause.toString(), cause);
        this.system = null;
        this.batch = List.of();
        this.state = "";
    }

    @Nullable
    GameSystem system() {
        return system;
    }

    boolean isContention() {
        return CONTENTION.contains(state);
    }

    boolean isTimeout() {
        return state.equals("57014");
    }

    /** The database cannot take writes just now: out of space or memory, an I/O error, or read-only. */
    boolean isOutage() {
        return state.startsWith("53") || state.startsWith("58") || state.equals("25006");
    }

    boolean isTakeover() {
        return state.equals("RW002");
    }

    /** Verbs and timers are fed directly, so only what fed them is under suspicion. Anything can lead to the rest. */
    boolean mayBeCausedBy(Work work) {
        if (system == null) {
            return true;
        }
        return switch (system.phase()) {
            case TIMER -> work instanceof Work.Due due && due.system().equals(system);
            case GUARD, VERB ->
                work instanceof Work.Turn turn
                        && batch.stream().anyMatch(action -> Objects.equals(action.actor(), turn.actor()));
            case REACTION, VIEW, CLEANUP -> true;
        };
    }
}
