package rowan.tick;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;
import rowan.protocol.command.Delivery;
import rowan.protocol.command.Outcome;
import rowan.protocol.text.StyledText;
import rowan.rulebook.Rulebook;
import rowan.rules.GameSystem;

/** Advances the world. Not thread-safe: {@link Ticker} steps it on one thread, and tests step it by hand. */
public final class Tick {
    /** How long a command waits for a row that another transaction holds. */
    public static final long MAX_BLOCKED_MS = 30_000;

    private static final long STORE_CLOCK_EVERY_MS = 5_000;
    private static final long RECONNECT_EVERY_MS = 250;
    private static final Logger LOG = LoggerFactory.getLogger(Tick.class);

    private final WorldConnection world;
    private final Supplier<Rulebook> rules;
    private final SystemRunner runner;
    private final Backlog backlog = new Backlog();
    private final Breaker breaker = new Breaker();
    private final Map<Long, Seat> seats = new HashMap<>();
    private final Map<String, Long> timerPeriods = new HashMap<>();
    private Moment moment;
    private long clockStoredMs;
    private volatile boolean paused;

    public Tick(WorldConnection world, Supplier<Rulebook> rules) throws SQLException {
        this.world = world;
        this.rules = rules;
        this.runner = new SystemRunner(world);
        WorldConnection.Clock clock = world.beginEpoch();
        moment = new Moment(clock.tick(), clock.nowMs(), clock.seed(), clock.epoch());
        clockStoredMs = clock.nowMs();
    }

    /** The game time of the latest step, or before the first, the time at which the world last stopped. */
    public long nowMs() {
        return moment.nowMs();
    }

    /** Whether the database is away. Any thread. */
    public boolean isPaused() {
        return paused;
    }

    public void submit(Request request) {
        if (request instanceof Request.Join) {
            Seat older = seats.put(request.seat().actor(), request.seat());
            if (older != null) {
                older.evict();
            }
        }
        backlog.add(new Work.Turn(request, nowMs(), null));
    }

    /** Whether a step should follow at once. */
    public boolean hasWork() {
        return backlog.hasReadyWork();
    }

    /**
     * Runs one tick of all that is waiting and due, then one try at whatever was in a failed tick. While the database
     * is away it waits, until interrupted.
     */
    public void step(long gameMs) throws InterruptedException {
        moment = new Moment(moment.number(), gameMs, moment.seed(), moment.epoch());
        List<Work> works = backlog.takeBatch();
        works.addAll(dueTimers());
        attempt(works);
        attempt(backlog.takeSuspects());
        Work.Turn blocked = backlog.takeBlocked(gameMs);
        if (blocked != null && attempt(List.of(blocked))) {
            backlog.unblockAll();
        }
    }

    /** Tells every player something that is no event in the world. */
    public void announce(String message) {
        Delivery delivery = new Delivery(List.of(rules.get().wording().say(message, Map.of())), List.of(), null);
        seats.values().forEach(seat -> seat.deliver(delivery));
    }

    /** Stores game time, so that the next run goes on from exactly here. */
    public void storeClock() throws SQLException {
        world.commit(moment, true);
    }

    private List<Work> dueTimers() {
        List<Work> due = new ArrayList<>();
        for (GameSystem timer : rules.get().systems(GameSystem.Phase.TIMER)) {
            Long period = nowMs() / timer.everyMs();
            if (!period.equals(timerPeriods.put(timer.name(), period)) && !breaker.isOff(timer, nowMs())) {
                due.add(new Work.Due(timer));
            }
        }
        return due;
    }

    /** One transaction. Returns whether it committed with nothing blocked. */
    private boolean attempt(List<Work> offered) throws InterruptedException {
        List<Work> works = offered.stream().filter(this::isStillWanted).toList();
        if (works.isEmpty()) {
            return false;
        }
        moment = new Moment(moment.number() + 1, moment.nowMs(), moment.seed(), moment.epoch());
        Rulebook rulebook = rules.get();
        Draft draft = null;
        try {
            draft = Draft.run(world, rulebook, new Pipeline(rulebook, runner, breaker, moment), works);
            commit();
        } catch (TickFailure failure) {
            if (failure.isTakeover()) {
                throw takenOver();
            }
            if (world.rollBack() && !failure.isOutage()) {
                investigate(works, failure);
                return false;
            }
            // The stored tick number settles a commit whose reply was lost.
            if (awaitDatabase(failure).tick() != moment.number() || draft == null) {
                backlog.putBack(works);
                return false;
            }
        }
        publish(draft);
        return draft.blocked().isEmpty();
    }

    private boolean isStillWanted(Work work) {
        return !(work instanceof Work.Turn turn) || turn.request().seat().equals(seats.get(turn.actor()));
    }

    private void commit() throws TickFailure {
        boolean storeClock = nowMs() - clockStoredMs >= STORE_CLOCK_EVERY_MS;
        try {
            world.commit(moment, storeClock);
        } catch (SQLException e) {
            throw new TickFailure(null, List.of(), e);
        }
        clockStoredMs = storeClock ? nowMs() : clockStoredMs;
    }

    private void publish(Draft draft) {
        draft.mail().deliver(seats);
        draft.systemsRun().forEach(breaker::succeeded);
        draft.ended().forEach(this::unseatIfLeaving);
        draft.blocked().forEach(this::block);
        backlog.putBack(draft.deferred());
    }

    private void investigate(List<Work> works, TickFailure failure) {
        Map<Boolean, List<Work>> byBlame = works.stream().collect(Collectors.partitioningBy(failure::mayBeCausedBy));
        List<Work> suspects = byBlame.getOrDefault(true, List.of());
        backlog.putBack(byBlame.getOrDefault(false, List.of()));
        if (suspects.size() != 1) {
            backlog.suspect(suspects);
        } else if (suspects.get(0) instanceof Work.Turn turn) {
            convict(turn, failure);
        } else if (suspects.get(0) instanceof Work.Due due && !failure.isContention()) {
            log(due.system().name(), failure);
            breaker.switchOff(Objects.requireNonNullElse(failure.system(), due.system()), nowMs());
        }
    }

    private void convict(Work.Turn turn, TickFailure failure) {
        if (failure.isContention()) {
            block(turn);
            return;
        }
        log(turn.request().command().readings().get(0).verb() + " by entity " + turn.actor(), failure);
        GameSystem system = failure.system();
        if (system != null) {
            breaker.strike(system, turn.actor(), failure.isTimeout(), nowMs());
        }
        reject(turn, "failed");
    }

    private void block(Work.Turn turn) {
        if (nowMs() - turn.sinceMs() < MAX_BLOCKED_MS || turn.request() instanceof Request.Leave) {
            backlog.block(turn, nowMs());
        } else {
            reject(turn, "held_up");
        }
    }

    private void reject(Work.Turn turn, String why) {
        StyledText message = rules.get().wording().say(why, Map.of());
        turn.request().seat().deliver(new Delivery(List.of(message), List.of(), new Outcome.Rejected()));
        unseatIfLeaving(turn);
    }

    private void unseatIfLeaving(Work.Turn turn) {
        if (turn.request() instanceof Request.Leave) {
            seats.remove(turn.actor());
        }
    }

    private WorldConnection.Clock awaitDatabase(TickFailure failure) throws InterruptedException {
        LOG.warn("Waiting for the database: {}", oneLine(failure));
        while (true) {
            try {
                WorldConnection.Clock clock = world.reconnect();
                if (clock.epoch() != moment.epoch()) {
                    throw takenOver();
                }
                LOG.info("The database is back");
                if (paused) {
                    paused = false;
                    announce("world_resumed");
                }
                // A database that answers but cannot work must not be hammered.
                Thread.sleep(failure.isOutage() ? RECONNECT_EVERY_MS : 0);
                return clock;
            } catch (SQLException e) {
                if (!paused) {
                    paused = true;
                    announce("world_paused");
                }
                Thread.sleep(RECONNECT_EVERY_MS);
            }
        }
    }

    private static Problem takenOver() {
        return new Problem("Another Rowan server has taken over this world, so this one has stopped.");
    }

    private static void log(String what, TickFailure failure) {
        GameSystem system = failure.system();
        if (failure.getCause() instanceof SQLException) {
            LOG.error("{} failed in {}: {}", what, system == null ? "the tick" : system.name(), oneLine(failure));
        } else {
            LOG.error("{} failed", what, failure.getCause());
        }
    }

    /** An error can quote what a player typed. */
    private static String oneLine(TickFailure failure) {
        return String.valueOf(failure.getMessage()).replaceAll("\\p{Cc}+", " ");
    }
}
