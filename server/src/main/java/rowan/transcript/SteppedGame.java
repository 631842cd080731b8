package rowan.transcript;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import rowan.Problem;
import rowan.content.Sql;
import rowan.database.DatabaseAddress;
import rowan.database.SqlErrors;
import rowan.play.Game;
import rowan.rulebook.LiveRules;
import rowan.session.Account;
import rowan.tick.Tick;
import rowan.tick.WorldConnection;

/** The real sessions, parser and tick, with no threads or sockets: the caller decides when to step. */
public class SteppedGame implements AutoCloseable {
    /** Far above a server's, since the tick splits and delays commands by fractions of it, and runs must repeat. */
    public static final Duration STATEMENT_TIMEOUT = Duration.ofSeconds(60);

    private static final int MAX_STEPS = 10_000;
    private static final int PULSE_MS = 100;
    private static final String SIGN_UP =
            "SELECT engine.create_account(?, '') WHERE NOT EXISTS (SELECT FROM accounts WHERE name = ?)";

    private final Deque<Runnable> tasks = new ArrayDeque<>();
    private final DatabaseAddress tickAddress;
    private final Duration statementTimeout;
    private final LiveRules rules;
    /** The connection for all but the tick. It is reused, since a new one is slow to warm its caches. */
    private final Connection connection;

    private WorldConnection world;
    private Tick tick;
    private long nowMs;
    private boolean usesCaches = true;

    private interface Work {
        void run() throws SQLException;
    }

    /** Both addresses are of one database, which the tick may reach by another way. */
    public SteppedGame(DatabaseAddress address, DatabaseAddress tickAddress, Duration statementTimeout) {
        this.tickAddress = tickAddress;
        this.statementTimeout = statementTimeout;
        this.rules = new LiveRules(address);
        try {
            connection = address.connect();
            rules.reload(connection);
        } catch (SQLException e) {
            throw failure(e);
        }
        start();
    }

    /** Logs in, signing up first if need be. The login runs at the next step. */
    public void logIn(String name, SteppedPlayer player) {
        run(() -> {
            Sql.column(connection, SIGN_UP, name, name);
            Account account = Sql.list(
                            connection,
                            "SELECT id, character_id FROM accounts WHERE name = ?",
                            row -> new Account(row.getLong("id"), name, row.getLong("character_id")),
                            name)
                    .get(0);
            Game game = new Game(tick::submit, rules, (action, values, asker, own, asking) -> asking.resume(), 0);
            player.session().post(() -> game.enter(player.session(), account));
        });
    }

    /** Signs up if need be, and spares the character the steps of creation. */
    public void skipCreation(String name) {
        run(() -> {
            Sql.column(connection, SIGN_UP, name, name);
            Sql.column(connection, "SELECT game.skip_creation(character_id) FROM accounts WHERE name = ?", name);
        });
    }

    /** Reloads the rules now, as a server does when it is notified of a change. */
    public void reloadRules() {
        run(() -> rules.reload(connection));
    }

    /** From now on nothing is cached and no precondition is run, which must not change what happens. */
    public void disableCaches() {
        usesCaches = false;
        tick.useCaches(false);
    }

    /** One step of the tick, with the sessions' work before and after it. */
    public void step() {
        runTasks();
        try {
            tick.step(nowMs);
        } catch (InterruptedException e) {
            throw new Problem("the tick was interrupted while it waited for the database", e);
        }
        runTasks();
    }

    /** Lets game time jump, and takes one step. */
    public void stepAfter(Duration time) {
        nowMs += time.toMillis();
        step();
    }

    /** Steps until nothing waits. Game time stands still. */
    public void settle() {
        for (int steps = 0; steps < MAX_STEPS; steps++) {
            step();
            if (!tick.hasWork()) {
                return;
            }
        }
        throw new Problem(
                "the world is still busy after " + MAX_STEPS + " ticks. Look for rules that set each other off.");
    }

    /** Lets game time pass, a pulse at a time. */
    public void pass(Duration time) {
        for (long left = time.toMillis(); left > 0; left -= PULSE_MS) {
            nowMs += Math.min(left, PULSE_MS);
            settle();
        }
    }

    /** As if the server had been killed and started again: every session is gone, and nothing is flushed. */
    public void restart() {
        world.close();
        tasks.clear();
        start();
    }

    @Override
    public void close() {
        world.close();
        run(connection::close);
    }

    protected WorldConnection world() {
        return world;
    }

    protected Tick tick() {
        return tick;
    }

    void post(Runnable task) {
        tasks.add(task);
    }

    private void start() {
        try {
            world = WorldConnection.open(tickAddress, statementTimeout);
            tick = new Tick(world, rules);
            tick.useCaches(usesCaches);
        } catch (SQLException e) {
            throw failure(e);
        }
        nowMs = tick.nowMs();
    }

    private void runTasks() {
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }
    }

    private static void run(Work work) {
        try {
            work.run();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private static Problem failure(SQLException cause) {
        return new Problem(SqlErrors.describe(cause), cause);
    }
}
