package rowan.tick;

import java.net.SocketTimeoutException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.ServerErrorMessage;
import rowan.database.Replication;
import rowan.database.SqlErrors;
import rowan.rules.Event;
import rowan.rules.GameSystem;

/** A failed statement of the tick, with the system and batch that it ran for, if known. */
final class TickFailure extends Exception {
    private static final long serialVersionUID = 1;
    private static final int MAX_SUMMARY = 500;
    /** Lock timeout, deadlock and serialisation failure. */
    private static final Set<String> CONTENTION = Set.of("55P03", "40P01", "40001");

    private static final Set<String> OUTAGE =
            Set.of("53100", "25006", ConnectionStallWatch.ABANDONED, Replication.UNCONFIRMED);

    private final transient @Nullable GameSystem system;
    private final transient List<Event> batch;
    private final String state;
    private final Source source;

    /** What failed. */
    enum Source {
        /** A system, or a statement of the tick's own. */
        STATEMENT,
        /** A precondition. The tick runs again without it. */
        PRECONDITIONS,
        /** The query for the timers' due rows. */
        DUE_ROWS,
        COMMIT,
        /** No statement: {@link FailedRows} has found commands that must be rolled back. */
        COMMANDS
    }

    TickFailure(@Nullable GameSystem system, List<Event> batch, SQLException cause) {
        this(Source.STATEMENT, system, batch, cause, cause.getMessage());
    }

    TickFailure(Source source, @Nullable GameSystem system, SQLException cause) {
        this(source, system, List.of(), cause, cause.getMessage());
    }

    /** A fault in Java, which is bisected in the same way. */
    TickFailure(RuntimeException cause) {
        this(Source.STATEMENT, null, List.of(), cause, cause.toString());
    }

    private TickFailure(
            Source source, @Nullable GameSystem system, List<Event> batch, Exception cause, @Nullable String message) {
        super(message, cause);
        this.source = source;
        this.system = system;
        this.batch = batch;
        this.state = cause instanceof SQLException sql ? Objects.requireNonNullElse(sql.getSQLState(), "") : "";
    }

    Source source() {
        return source;
    }

    List<Event> batch() {
        return batch;
    }

    @Nullable
    GameSystem system() {
        return system;
    }

    /** Another transaction was in the way, so that the same work may succeed later. */
    boolean isContention() {
        return CONTENTION.contains(state) || isStalePlan();
    }

    /** The statement ran past the time limit, and was cancelled. */
    boolean isOverrun() {
        return state.equals("57014");
    }

    boolean isConstraintViolation() {
        return state.startsWith("23");
    }

    /** Whether the rows may be the cause, rather than a lock or the database. Only then is bisection useful. */
    boolean mayBeCausedByRows() {
        boolean isConnectionLost = state.startsWith("08") || (state.startsWith("57") && !isOverrun());
        return (source == Source.STATEMENT || source == Source.COMMIT)
                && !(isContention() || isOutage() || isTakeover() || isConnectionLost);
    }

    /** The database cannot take writes just now: a full disk, an I/O error, read-only, silent or without replica. */
    boolean isOutage() {
        return OUTAGE.contains(state) || (state.startsWith("58") && !isContentSystem());
    }

    /** A content statement ignored its timeout, until the socket timed out. */
    boolean isRunaway() {
        return isContentSystem()
                && getCause() instanceof SQLException cause
                && cause.getCause() instanceof SocketTimeoutException;
    }

    boolean isTakeover() {
        return state.equals("RW002");
    }

    /** The message without control characters, since an error can quote what a player typed. */
    String oneLine() {
        return String.valueOf(getMessage()).replaceAll("\\p{Cc}+", " ");
    }

    /** A short description for staff. */
    String summary() {
        if (isOverrun() || isRunaway()) {
            return "it ran past the time limit";
        }
        String message = getCause() instanceof SQLException cause
                ? SqlErrors.fields(cause).map(ServerErrorMessage::getMessage).orElse(oneLine())
                : oneLine();
        return message.codePoints()
                .limit(MAX_SUMMARY)
                .map(letter -> Character.isISOControl(letter) ? ' ' : letter)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    /**
     * The work that may have caused this; never empty. For a guard, verb or timer, it is the work that supplied the
     * batch. Any work can lead to a system of the other phases.
     */
    List<Work> suspectsAmong(List<Work> works) {
        if (system == null) {
            return works;
        }
        Set<Long> actors = batch.stream().map(Event::actor).collect(Collectors.toSet());
        List<Work> feeders = works.stream()
                .filter(work -> work instanceof Work.Request queued
                        ? actors.contains(queued.actor())
                        : work instanceof Work.Due due && due.system().equals(system))
                .toList();
        return switch (system.phase()) {
            case GUARD, VERB, TIMER -> feeders.isEmpty() ? works : feeders;
            case REACTION, VIEW, CLEANUP -> works;
        };
    }

    private boolean isContentSystem() {
        return system != null && system.isContent();
    }

    /** A table has gained or lost a column since the statement was prepared. The driver prepares it again. */
    private boolean isStalePlan() {
        return getCause() instanceof SQLException cause
                && SqlErrors.fields(cause)
                        .map(ServerErrorMessage::getRoutine)
                        .filter("RevalidateCachedQuery"::equals)
                        .isPresent();
    }
}
