package rowan.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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

    /** A selector wakes up to a millisecond late, which is as long as a reply takes. So small runs busy-wait. */
    private static final int SPIN_UP_TO_PLAYERS = 10;

    private static final long SPIN_NANOS = 3 * MILLISECOND;

    private final Selector selector = Selector.open();
    private final BotConnection.Buffers buffers = new BotConnection.Buffers();
    private final Consumer<SelectionKey> serve = this::serve;
    private final InetSocketAddress server;
    private final Transport transport;
    private final String password;
    private final List<BotConnection> players = new ArrayList<>();
    private final List<BotConnection> lateLogins = new ArrayList<>();
    private final List<BotScript> loggedOut = new ArrayList<>();
    private Consumer<BotConnection> loginEnded = client -> {};
    private Consumer<BotConnection> lost = client -> {};

    Swarm(int port, Transport transport, String password) throws IOException {
        this.server = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
        this.transport = transport;
        this.password = password;
    }

    /** Connects a bot for each script, and returns when all have seen a room. Retries if the server is busy. */
    void signUp(List<BotScript> scripts) throws IOException {
        List<BotConnection> wave = new ArrayList<>();
        for (BotScript script : scripts) {
            wave.add(connect(script, "create"));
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
                throw new Problem("Bot " + (players.indexOf(client) + 1) + " could not sign up: " + why
                        + ". Try fewer --players. The server last said: "
                        + client.bot().lastLoginLine());
            }
        }
    }

    /** Makes the bots that signed up last quit. They log in again as the measurement begins. */
    void logOut(List<BotScript> scripts) throws IOException {
        List<BotConnection> leaving = players.subList(players.size() - scripts.size(), players.size());
        leaving.forEach(client -> client.send("quit".getBytes(US_ASCII)));
        if (!await(LOGIN_WAIT, () -> leaving.stream().noneMatch(BotConnection::isOpen))) {
            throw new Problem("The server did not let a bot quit within " + LOGIN_WAIT.toSeconds() + " s.");
        }
        leaving.clear();
        loggedOut.addAll(scripts);
    }

    /** Sends each command when it is due, then waits for the last replies. Being late never moves the schedule. */
    void play(CommandSchedule schedule, Tally tally, Duration timeout) throws IOException {
        tally.expectLogins(loggedOut.size());
        loginEnded = client -> tally.loginEnded(client.bot(), client.openedNanos(), System.nanoTime());
        lost = client -> tally.disconnected(client.bot().name() + " was disconnected: " + client.whyClosed() + ".");
        players.stream().filter(client -> !client.isOpen()).forEach(lost);
        long spinNanos = schedule.players() <= SPIN_UP_TO_PLAYERS ? SPIN_NANOS : 0;
        long command = 0;
        while (schedule.has(command) || lateLogins.size() < loggedOut.size()) {
            long now = System.nanoTime();
            boolean isOver = selector.keys().isEmpty();
            // At most one round before reading again, so that a generator that has fallen behind still sees replies.
            for (int i = 0; i < players.size() && schedule.has(command); i++) {
                if (!isOver && schedule.dueNanos(command) - now > 0) {
                    break;
                }
                send(players.get((int) (command % players.size())), schedule.dueNanos(command), tally);
                command++;
            }
            long waitNanos = schedule.has(command) ? schedule.dueNanos(command) - spinNanos - now : Long.MAX_VALUE;
            waitNanos = Math.min(waitNanos, startLateLogins(isOver ? Long.MAX_VALUE : now - schedule.fromNanos()));
            select(isOver ? 0 : waitNanos);
        }
        await(timeout, () -> tally.isSettled() || selector.keys().isEmpty());
        players.forEach(client -> client.bot().giveUp(System.nanoTime()));
        lost = client -> {};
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

    private void send(BotConnection client, long dueNanos, Tally tally) {
        long now = System.nanoTime();
        tally.due(dueNanos, now);
        Step step = client.isOpen() ? client.bot().play(dueNanos, tally) : null;
        if (step == null) {
            tally.heldBack(dueNanos, now);
            return;
        }
        client.send(step.bytes());
        if (!client.isOpen()) {
            lost.accept(client);
        }
    }

    /** Starts the logins that are due, and returns the time until the next. */
    private long startLateLogins(long measuredNanos) throws IOException {
        while (lateLogins.size() < loggedOut.size()) {
            if (measuredNanos < lateLogins.size() * NANOS_BETWEEN_LOGINS) {
                return lateLogins.size() * NANOS_BETWEEN_LOGINS - measuredNanos;
            }
            BotConnection client = connect(loggedOut.get(lateLogins.size()), "connect");
            lateLogins.add(client);
            if (!client.isOpen()) {
                loginEnded.accept(client);
            }
        }
        return Long.MAX_VALUE;
    }

    private BotConnection connect(BotScript script, String verb) throws IOException {
        BotConnection client =
                new BotConnection(new Bot(script), transport, verb + " " + script.name() + " " + password, buffers);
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

    private void select(long waitNanos) throws IOException {
        if (waitNanos <= 0) {
            selector.selectNow(serve);
        } else {
            selector.select(serve, Math.max(1, Math.min(LONGEST_SLEEP_MS, waitNanos / MILLISECOND)));
        }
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
        } else if (!client.isOpen()) {
            lost.accept(client);
        }
    }
}
