package rowan.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import rowan.Problem;

/** All the bots, on one selector. They read and write only while a thread is in one of these methods. */
final class Swarm implements AutoCloseable {
    private static final Duration LOGIN_WAIT = Duration.ofMinutes(2);
    private static final Duration RETRY_WAIT = Duration.ofSeconds(2);
    private static final long NANOS_BETWEEN_LOGINS = 2_000_000;
    private static final long MILLISECOND = 1_000_000;
    private static final long LONGEST_SLEEP_MS = 100;

    /** With this many connections ready at once, a reader that paused would fall behind. */
    private static final int FULL_BATCH = 200;

    /** What others hear may come after the last reply. It has all come once nothing is heard for this long. */
    private static final long QUIET_NANOS = 500 * MILLISECOND;

    private final Selector selector = Selector.open();
    private final BotConnection.Shared shared = new BotConnection.Shared();
    private final Consumer<SelectionKey> serve = this::serve;
    private final InetSocketAddress server;
    private final Client kind;
    private final Transport transport;
    private final String password;
    private final List<BotConnection> players = new ArrayList<>();
    private final List<BotConnection> lateLogins = new ArrayList<>();
    private final List<Bot> loggedOut = new ArrayList<>();
    private Consumer<BotConnection> loginEnded = client -> {};

    Swarm(int port, Client kind, Transport transport, String password) throws IOException {
        this.server = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
        this.kind = kind;
        this.transport = transport;
        this.password = password;
    }

    /** Connects these bots, and returns when all have seen a room. Retries if the server is busy. */
    void logIn(List<? extends Bot> bots) throws IOException {
        List<BotConnection> wave = new ArrayList<>();
        for (Bot bot : bots) {
            wave.add(connect(bot));
        }
        players.addAll(wave);
        long tries = LOGIN_WAIT.dividedBy(RETRY_WAIT);
        while (!await(RETRY_WAIT, () -> wave.stream().noneMatch(BotConnection::isLoggingIn)) && --tries > 0) {
            wave.forEach(BotConnection::logInAgainIfRefused);
        }
        for (BotConnection client : wave) {
            if (!client.bot().isInWorld()) {
                String why =
                        client.isOpen() ? "it saw no room in " + LOGIN_WAIT.toSeconds() + " s" : client.whyClosed();
                throw new Problem("Bot " + (players.indexOf(client) + 1) + " could not log in: " + why
                        + ". Try fewer --players. The server last said: "
                        + client.bot().lastLoginLine());
            }
        }
    }

    /** These log in as the measurement begins, and do not play. */
    void logInLater(List<? extends Bot> bots) {
        loggedOut.addAll(bots);
    }

    /** Plays the schedule, then waits for the last replies and for what others hear of them. */
    void play(CommandSchedule schedule, Tally tally, Duration timeout) throws IOException {
        tally.expectLogins(loggedOut.size());
        loginEnded = client -> {
            synchronized (shared.lock) {
                tally.loginEnded(client.bot(), client.openedNanos(), System.nanoTime());
            }
        };
        players.forEach(client -> client.bot().begin(tally));
        readWhileSending(schedule, new Sender(schedule, players, tally, shared.lock));
        await(timeout, () -> tally.isSettled() || selector.keys().isEmpty());
        long answeredNanos = System.nanoTime();
        await(timeout, () -> {
            long now = System.nanoTime();
            return Math.min(now - answeredNanos, now - tally.lastHeardNanos()) > QUIET_NANOS;
        });
        players.stream()
                .filter(client -> !client.isOpen())
                .forEach(client ->
                        tally.disconnected(client.bot().name() + " was disconnected: " + client.whyClosed() + "."));
        players.forEach(client -> client.bot().giveUp(System.nanoTime()));
        players.forEach(client -> client.close("the run ended"));
        await(LOGIN_WAIT, () -> lateLogins.stream().noneMatch(BotConnection::isLoggingIn));
        lateLogins.stream().filter(BotConnection::isLoggingIn).forEach(loginEnded);
    }

    @Override
    public void close() throws IOException {
        players.forEach(client -> client.close("the run ended"));
        lateLogins.forEach(client -> client.close("the run ended"));
        selector.close();
    }

    private void readWhileSending(CommandSchedule schedule, Sender sender) throws IOException {
        CompletableFuture<Void> sending = CompletableFuture.runAsync(sender, task -> {
            Thread thread = new Thread(task, "sender");
            thread.setDaemon(true);
            thread.start();
        });
        while (!sending.isDone() || lateLogins.size() < loggedOut.size()) {
            boolean isOver = selector.keys().isEmpty();
            if (isOver) {
                sender.hurry();
            }
            int served = select(startLateLogins(isOver ? Long.MAX_VALUE : System.nanoTime() - schedule.fromNanos()));
            if (schedule.isDense() && served < FULL_BATCH) {
                LockSupport.parkNanos(CommandSchedule.BATCH_NANOS);
            }
        }
        sending.join();
    }

    /** Starts the logins that are due, and returns the time until the next. */
    private long startLateLogins(long measuredNanos) throws IOException {
        while (lateLogins.size() < loggedOut.size()) {
            if (measuredNanos < lateLogins.size() * NANOS_BETWEEN_LOGINS) {
                return lateLogins.size() * NANOS_BETWEEN_LOGINS - measuredNanos;
            }
            BotConnection client = connect(loggedOut.get(lateLogins.size()));
            lateLogins.add(client);
            if (!client.isOpen()) {
                loginEnded.accept(client);
            }
        }
        return Long.MAX_VALUE;
    }

    private BotConnection connect(Bot bot) throws IOException {
        BotConnection client =
                new BotConnection(bot, kind, transport, "connect " + bot.name() + " " + password, shared);
        client.connect(server, selector);
        return client;
    }

    private boolean await(Duration timeout, BooleanSupplier done) throws IOException {
        long deadline = System.nanoTime() + timeout.toNanos();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            select(Long.MAX_VALUE);
        }
        return true;
    }

    /** Returns how many connections were ready. */
    private int select(long waitNanos) throws IOException {
        return selector.select(serve, Math.max(1, Math.min(LONGEST_SLEEP_MS, waitNanos / MILLISECOND)));
    }

    private void serve(SelectionKey key) {
        BotConnection client = (BotConnection) key.attachment();
        boolean wasLoggingIn = client.isLoggingIn();
        client.ready(key);
        if (!lateLogins.isEmpty() && client.bot().takeRefusal()) {
            client.close("it was turned away");
        }
        if (wasLoggingIn && !client.isLoggingIn()) {
            loginEnded.accept(client);
        }
    }
}
