package rowan.testing;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import rowan.database.DatabaseAddress;
import rowan.protocol.Output;
import rowan.session.Session;
import rowan.tick.Tick;
import rowan.transcript.SteppedGame;
import rowan.transcript.SteppedPlayer;

/** A stepped game on a test's own database, with what only tests in Java need. */
public final class SteppedWorld extends SteppedGame {
    private final TestDatabase database;

    /** A connection, and all that it has been sent. */
    public final class Player extends SteppedPlayer {
        private final List<Output> outputs = new ArrayList<>();

        private Player() {
            super(SteppedWorld.this);
        }

        /** All that has been sent since the last call. */
        public List<Output> takeOutputs() {
            List<Output> taken = List.copyOf(outputs);
            outputs.clear();
            return taken;
        }

        /** Types a line, lets the world settle, and returns what has been shown since the last reading. */
        public List<String> run(String line) {
            type(line);
            settle();
            return read();
        }

        @Override
        public void send(List<Output> sent) {
            outputs.addAll(sent);
            super.send(sent);
        }
    }

    /** Closes the database with itself. */
    public SteppedWorld(TestDatabase database) {
        this(database, database.address(), STATEMENT_TIMEOUT);
    }

    public SteppedWorld(TestDatabase database, DatabaseAddress address, Duration statementTimeout) {
        super(database.address(), address, statementTimeout);
        this.database = database;
    }

    public TestDatabase database() {
        return database;
    }

    @Override
    public Tick tick() {
        return super.tick();
    }

    public long statementCount() {
        return world().statementCount();
    }

    /** Makes what the tick has read so far show in the pg_stat views. */
    public void flushStatistics() {
        try {
            world().forEachRow("SELECT pg_stat_force_next_flush(); COMMIT", List.of(), row -> {});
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
        Player player = new Player();
        prepare.accept(player.session());
        logIn(name, player);
        return player;
    }

    /** Players who are in the world, past any steps of creation, and have read their way in. */
    public List<Player> join(String... names) {
        Stream.of(names).forEach(this::skipCreation);
        List<Player> players = Stream.of(names).map(this::connect).toList();
        settle();
        players.forEach(Player::read);
        return players;
    }

    /** Settles, and lets game time pass while a command waits for a lock, as it may for one of autovacuum's. */
    public void settleThroughLocks() {
        settle();
        while (tick().hasBacklog()) {
            stepAfter(Duration.ofMillis(50));
            settle();
        }
    }

    @Override
    public void close() {
        try (database) {
            super.close();
        }
    }
}
