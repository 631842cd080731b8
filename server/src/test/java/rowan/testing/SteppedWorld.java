package rowan.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import rowan.database.DatabaseAddress;
import rowan.game.Features;
import rowan.play.Game;
import rowan.protocol.Client;
import rowan.protocol.Link;
import rowan.protocol.Output;
import rowan.rulebook.LiveRules;
import rowan.rulebook.Rulebook;
import rowan.rules.RuleSet;
import rowan.session.Account;
import rowan.session.Session;
import rowan.tick.Tick;
import rowan.tick.WorldConnection;

/** The real sessions, parser and tick on real PostgreSQL, with no threads or sockets: the test decides when to step. */
public final class SteppedWorld implements AutoCloseable {
    private static final List<RuleSet> BUILT_IN = Features.load();
    private static final int MAX_STEPS = 10_000;

    private final TestDatabase database;
    private final Duration statementTimeout;
    private final Deque<Runnable> tasks = new ArrayDeque<>();
    private final LiveRules rules;
    private DatabaseAddress address;
    private WorldConnection connection;
    private Tick tick;
    private long nowMs;

    /** A connection, and all that it has been shown. */
    public final class Player implements Link {
        private final List<String> unread = new ArrayList<>();
        private final List<Output> outputs = new ArrayList<>();
        private Session session;
        private boolean showsPrompts;

        public Session session() {
            return session;
        }

        /** From now on its data is read among its lines, as "[Name] body". */
        public void takeData() {
            session.clientChanged(new Client(0, 0, false, true));
        }

        /** From now on its prompts are read among its lines, after "(prompt)". */
        public void showPrompts() {
            showsPrompts = true;
        }

        /** All that has been sent since the last call. */
        public List<Output> takeOutputs() {
            List<Output> taken = List.copyOf(outputs);
            outputs.clear();
            return taken;
        }

        public void type(String line) {
            session.line(line);
        }

        /** Types a line, lets the world settle, and returns what has been shown since the last reading. */
        public List<String> run(String line) {
            type(line);
            settle();
            return read();
        }

        public void dropLink() {
            session.inputEnded();
        }

        public List<String> read() {
            List<String> lines = List.copyOf(unread);
            unread.clear();
            return lines;
        }

        @Override
        public String address() {
            return "test";
        }

        @Override
        public void send(List<Output> sent) {
            outputs.addAll(sent);
            for (Output output : sent) {
                if (output instanceof Output.Message message) {
                    unread.addAll(message.text().plain().lines().toList());
                } else if (output instanceof Output.Prompt prompt && showsPrompts) {
                    unread.add("(prompt) " + prompt.text());
                } else if (output instanceof Output.Data data
                        && session.client().takesData()
                        // It changes with every new verb.
                        && !data.name().equals("Rowan.Verbs")) {
                    unread.add("[" + data.name() + "] " + data.json());
                }
            }
        }

        @Override
        public void close() {
            unread.add("(disconnected)");
        }

        @Override
        public void execute(Runnable task) {
            tasks.add(task);
        }

        @Override
        public void schedule(Duration delay, Runnable task) {
            tasks.add(task);
        }
    }

    /** Closes the database with itself. */
    public SteppedWorld(TestDatabase database, RuleSet... extra) {
        this(database, database.address(), Duration.ofSeconds(60), extra);
    }

    public SteppedWorld(TestDatabase database, DatabaseAddress address, Duration statementTimeout, RuleSet... extra) {
        this.database = database;
        this.address = address;
        this.statementTimeout = statementTimeout;
        this.rules = new LiveRules(
                database.address(),
                new Rulebook(Stream.concat(BUILT_IN.stream(), Stream.of(extra)).toList()));
        reloadRules();
        start();
    }

    public TestDatabase database() {
        return database;
    }

    /** Does at once what a server does a moment after content has changed. */
    public void reloadRules() {
        try {
            rules.reload();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    public long statementCount() {
        return connection.statementCount();
    }

    /** Makes what the tick has read so far show in the pg_stat views. */
    public void flushStatistics() {
        try {
            connection.forEachRow("SELECT pg_stat_force_next_flush(); COMMIT", List.of(), row -> {});
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Logs in, signing up first if need be. The login runs at the next step. */
    public Player connect(String name) {
        return connect(name, session -> {});
    }

    /** Logs in once the session has been prepared, as the first screen might prepare it. */
    public Player connect(String name, Consumer<Session> prepare) {
        String where = " FROM accounts WHERE name = '" + name + "'";
        database.execute("SELECT engine.create_account('" + name + "', '') WHERE NOT EXISTS (SELECT" + where + ")");
        Account account = new Account(
                Long.parseLong(database.value("SELECT id" + where)),
                name,
                Long.parseLong(database.value("SELECT character_id" + where)));
        Game game = new Game(tick::submit, rules, (action, values, asker, own, done) -> done.run(), 0);
        Player player = new Player();
        player.session = new Session(player, session -> null);
        prepare.accept(player.session);
        player.session.post(() -> game.enter(player.session, account));
        return player;
    }

    /** Players who are in the world and have read their way in. */
    public List<Player> join(String... names) {
        List<Player> players = Stream.of(names).map(this::connect).toList();
        settle();
        players.forEach(Player::read);
        return players;
    }

    /** One step of the tick, with the sessions' work before and after it. */
    public void step() {
        runTasks();
        try {
            tick.step(nowMs);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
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
        int steps = 0;
        do {
            step();
            assertThat(++steps).as("steps taken to settle").isLessThan(MAX_STEPS);
        } while (tick.hasWork());
    }

    /** Settles, and lets game time pass while a command waits for a lock, as it may for one of autovacuum's. */
    public void settleThroughLocks() {
        settle();
        while (tick.hasBacklog()) {
            nowMs += 50;
            settle();
        }
    }

    /** Lets game time pass, a pulse at a time. */
    public void pass(Duration time) {
        for (long left = time.toMillis(); left > 0; left -= 100) {
            nowMs += Math.min(left, 100);
            if (nowMs % 2_000 == 0) {
                recheckRules();
            }
            settle();
        }
    }

    /** As if the server had been killed and started again: every session is gone, and nothing is flushed. */
    public void restart() {
        connection.close();
        tasks.clear();
        start();
    }

    @Override
    public void close() {
        connection.close();
        database.close();
    }

    private void start() {
        try {
            connection = WorldConnection.open(address, statementTimeout);
            tick = new Tick(connection, rules);
            nowMs = tick.nowMs();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Does at once what a server does every few seconds. */
    public void recheckRules() {
        try (Connection other = database.address().connect()) {
            rules.recheck(other);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private void runTasks() {
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }
    }
}
