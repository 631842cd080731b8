package rowan.tick;

import java.sql.SQLException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import rowan.protocol.Output;
import rowan.protocol.command.Delivery;
import rowan.protocol.command.Outcome;
import rowan.protocol.text.StyledText;
import rowan.rulebook.Rulebook;
import rowan.rules.GameSystem;

/** Advances the world. Not thread-safe: {@link Ticker} steps it on one thread, and tests step it by hand. */
public final class Tick {
    /** How long a command waits for a row that another transaction holds. */
    public static final long MAX_BLOCKED_MS = 30_000;

    private static final long AWAKE_MS = 500;
    private static final long NOTICEABLE_MS = 1_000;
    private static final long STORE_CLOCK_EVERY_MS = 5_000;

    private final WorldConnection world;
    private final Supplier<Rulebook> rules;
    private final TickServices services;
    private final Committer committer;
    private final DisconnectSweeper sweeper;
    private final Timings timings = new Timings(InstantSource.system());
    private final CommandLatency waits = new CommandLatency();
    private final Backlog backlog = new Backlog();
    private final TimeBudget budget;
    private final WorkBisector bisector;
    private final Map<Long, PlayerHandle> seats = new HashMap<>();
    private Rulebook rulebook;
    private TickContext context;
    private long clockStoredMs;
    private long eventfulAtMs;

    public Tick(WorldConnection world, Supplier<Rulebook> rules) throws SQLException {
        this.world = world;
        this.rules = rules;
        this.rulebook = rules.get();
        this.committer = new Committer(world, timings, this::announce);
        this.sweeper = new DisconnectSweeper(world, committer);
        WorldConnection.Clock clock = world.beginEpoch();
        services = TickServices.of(world, timings, rulebook, clock.nowMs());
        budget = new TimeBudget(services.limit());
        bisector = new WorkBisector(backlog, services.breaker(), services.timers(), turn -> reject(turn, "failed"));
        context = new TickContext(clock.tick(), clock.nowMs(), clock.seed(), clock.epoch());
        clockStoredMs = clock.nowMs();
        eventfulAtMs = clock.nowMs();
    }

    /** The game time of the latest step, or before the first, the time at which the world last stopped. */
    public long nowMs() {
        return context.nowMs();
    }

    /** Any thread. */
    public Timings timings() {
        return timings;
    }

    /** Any thread. */
    public CommandLatency waits() {
        return waits;
    }

    /** Whether the database is away. Any thread. */
    public boolean isPaused() {
        return committer.isPaused();
    }

    public void submit(TickRequest request) {
        submit(request, nowMs());
    }

    void submit(TickRequest request, long arrivedMs) {
        if (request instanceof TickRequest.Join) {
            PlayerHandle older = seats.put(request.seat().actor(), request.seat());
            if (older != null) {
                older.evict();
            }
        }
        long readyAtMs = budget.readyAtMs(request.seat().actor());
        // A player who is alone keeps nobody waiting.
        if (request instanceof TickRequest.Act && readyAtMs > arrivedMs && seats.size() > 1) {
            backlog.hold(new Work.Turn(request, readyAtMs, null));
            if (readyAtMs - arrivedMs >= NOTICEABLE_MS) {
                request.seat().deliver(notice("held_up/over_budget"));
            }
        } else {
            backlog.add(new Work.Turn(request, arrivedMs, null));
        }
    }

    int players() {
        return seats.size();
    }

    /** Whether anything is left for a later step, even if it must first wait for a lock. */
    public boolean hasBacklog() {
        return backlog.size() > 0;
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
        context = new TickContext(context.number(), gameMs, context.seed(), context.epoch());
        follow(rules.get());
        List<Work> works = backlog.takeBatch(gameMs);
        works.addAll(services.timers().takeDue(rulebook.systems(GameSystem.Phase.TIMER), gameMs, isDeserted()));
        for (List<Work> group : budget.group(works)) {
            attempt(group);
        }
        attempt(backlog.takeSuspects());
        retryBlocked();
        attempt(services.breaker().takeReports(gameMs));
        waits.stepEnded(gameMs, backlog.size());
        if (gameMs - clockStoredMs >= STORE_CLOCK_EVERY_MS) {
            clockStoredMs = gameMs;
            budget.expire(gameMs);
            committer.beat(context);
            sweeper.sweep(context, seats.keySet());
        }
    }

    /** Tells every player something that is no event in the world. */
    public void announce(String message) {
        Delivery notice = notice(message);
        seats.values().forEach(seat -> seat.deliver(notice));
    }

    /** Any thread. */
    Delivery notice(String message) {
        return new Delivery(List.of(new Output.Message(rules.get().wording().say(message, Map.of()))), List.of(), null);
    }

    /** Stores game time, so that the next run goes on from exactly here. */
    public void storeClock() throws SQLException {
        world.commit(context, true);
    }

    /** Takes up new rules, and lets go of what was kept for systems that have gone or changed. */
    private void follow(Rulebook next) {
        if (next.equals(rulebook)) {
            return;
        }
        Set<GameSystem> retired = rulebook.contentSystems();
        retired.removeAll(next.contentSystems());
        for (GameSystem system : retired) {
            services.timers().forget(system);
            services.dueRows().forget(system);
            services.runner().forget(system);
            world.forget(GameSystem.label(system.name()));
        }
        services.breaker().follow(next);
        rulebook = next;
    }

    private void retryBlocked() throws InterruptedException {
        Work.Turn blocked = backlog.takeBlocked(nowMs());
        if (blocked != null && attempt(List.of(blocked))) {
            backlog.unblockAll();
        }
        for (Work.Turn turn : backlog.takeBlockedSince(nowMs() - MAX_BLOCKED_MS)) {
            if (isStillWanted(turn)) {
                reject(turn, "held_up");
            }
        }
    }

    /** One transaction. Returns whether it committed with nothing blocked. */
    private boolean attempt(List<Work> offered) throws InterruptedException {
        List<Work> works = offered.stream().filter(this::isStillWanted).toList();
        if (works.isEmpty()) {
            return false;
        }
        context = new TickContext(context.number() + 1, context.nowMs(), context.seed(), context.epoch());
        TickAttempt attempt = new TickAttempt(services, rulebook, context, seats);
        boolean isDone = commit(attempt, works);
        budget.ran(works, attempt.spentMs(), nowMs());
        return isDone;
    }

    /** Runs the works until they commit, leaving out or narrowing down whatever fails. */
    private boolean commit(TickAttempt attempt, List<Work> offered) throws InterruptedException {
        List<Work> works = new ArrayList<>(offered);
        while (!works.isEmpty()) {
            long start = System.nanoTime();
            try {
                UncommittedTick draft = committer.commit(context, () -> attempt.run(works));
                publish(draft, works);
                long nanos = System.nanoTime() - start;
                timings.tickEnded(draft.ended().size(), nanos);
                waits.answered(draft.ended(), nowMs() + nanos / 1_000_000);
                return draft.blocked().isEmpty();
            } catch (TickFailure failure) {
                timings.tickEnded(0, System.nanoTime() - start);
                GameSystem system = failure.system();
                if (failure.source() == TickFailure.Source.COMMANDS) {
                    removeFailedCommands(works, attempt.failedRows());
                } else if (system != null
                        && failure.isOverrun()
                        && services.timers().shrink(system)) {
                    works.remove(new Work.Due(system));
                } else if (!attempt.narrow(failure)) {
                    attempt(bisector.clear(works, failure, nowMs()));
                    return false;
                }
            } finally {
                if (offered.size() > 1) {
                    attempt.failedRows().overran.forEach(actor -> budget.overran(actor, nowMs()));
                }
            }
        }
        return false;
    }

    private void removeFailedCommands(List<Work> works, FailedRows failed) {
        List<Work> postponed = new ArrayList<>();
        for (Work work : List.copyOf(works)) {
            if (work instanceof Work.Turn turn && failed.rejected.contains(turn.actor())) {
                works.remove(turn);
                reject(turn, "failed");
            } else if (work instanceof Work.Turn turn && failed.postponed.contains(turn.actor())) {
                works.remove(turn);
                postponed.add(turn);
            }
        }
        backlog.suspect(postponed);
    }

    private boolean isDeserted() {
        return seats.isEmpty() && nowMs() - eventfulAtMs > AWAKE_MS;
    }

    private boolean isOff(GameSystem system) {
        return services.breaker().isOff(system, nowMs());
    }

    private boolean isStillWanted(Work work) {
        if (work instanceof Work.Due due) {
            return !isOff(due.system())
                    && rulebook.systems(GameSystem.Phase.TIMER).contains(due.system());
        }
        return !(work instanceof Work.Turn turn) || turn.request().seat().equals(seats.get(turn.actor()));
    }

    private void publish(UncommittedTick draft, List<Work> works) {
        draft.outbox().deliver(seats);
        eventfulAtMs = draft.isEventful() ? nowMs() : eventfulAtMs;
        draft.goodRows().forEach(services.breaker()::succeeded);
        draft.ended().forEach(this::unseatIfLeaving);
        draft.blocked().forEach(turn -> backlog.block(turn, nowMs()));
        backlog.putBack(draft.deferred());
        if (!draft.unfinished().isEmpty()) {
            backlog.carryOver(draft.unfinished(), works);
        }
    }

    private void reject(Work.Turn turn, String why) {
        StyledText message = rules.get().wording().say(why, Map.of());
        turn.request()
                .seat()
                .deliver(new Delivery(List.of(new Output.Message(message)), List.of(), new Outcome.Rejected()));
        unseatIfLeaving(turn);
    }

    private void unseatIfLeaving(Work.Turn turn) {
        if (turn.request() instanceof TickRequest.Leave) {
            seats.remove(turn.actor());
            sweeper.left(turn.actor());
        }
    }
}
