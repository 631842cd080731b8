package rowan.testing;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import rowan.database.DatabaseAddress;

/** A loopback port in front of a test's database, which fails in the ways that a network does. */
public final class DatabaseProxy implements AutoCloseable {
    private final DatabaseAddress database;
    private final ServerSocket listener;
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final Set<Socket> silenced = ConcurrentHashMap.newKeySet();
    private final AtomicReference<Cut> nextCut = new AtomicReference<>();
    private volatile CompletableFuture<Void> thawed = CompletableFuture.completedFuture(null);
    private volatile boolean away;
    private volatile URI url;
    private volatile BooleanSupplier isWorthCutting = () -> true;

    public enum Cut {
        BEFORE_IT_ARRIVES,
        /** And the database never learns of it, so the old session keeps its locks. */
        BEFORE_IT_ARRIVES_ON_ONE_SIDE,
        AFTER_IT_LANDS
    }

    public DatabaseProxy(DatabaseAddress database) {
        this.database = database;
        this.url = URI.create(database.psqlUrl());
        try {
            listener = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        inBackground(this::accept);
    }

    public DatabaseAddress address() {
        String direct = database.jdbcUrl();
        return DatabaseAddress.parse(direct.replaceFirst("//[^/]+", "//127.0.0.1:" + listener.getLocalPort())
                + (direct.contains("?") ? "&" : "?") + "sslmode=disable");
    }

    /** For a database that has come back on another port. */
    public void follow(DatabaseAddress moved) {
        url = URI.create(moved.psqlUrl());
    }

    public void cutNextCommit(Cut when) {
        cutNextCommit(when, () -> true);
    }

    /** Holds each commit at the point of the cut while it asks the condition, and cuts the first that meets it. */
    public void cutNextCommit(Cut when, BooleanSupplier condition) {
        isWorthCutting = condition;
        nextCut.set(when);
    }

    public boolean hasCut() {
        return nextCut.get() == null;
    }

    /** Drops every connection, and each new one. */
    public void goAway() {
        away = true;
        sockets.forEach(this::drop);
    }

    /** Keeps connections open and passes nothing on. */
    public void freeze() {
        thawed = new CompletableFuture<>();
    }

    /** The present connections stay open at both ends, and never carry anything again. */
    public void blackHole() {
        silenced.addAll(sockets);
    }

    public void comeBack() {
        away = false;
        thawed.complete(null);
    }

    @Override
    public void close() throws IOException {
        listener.close();
        goAway();
        thawed.complete(null);
    }

    private void accept() {
        try {
            while (true) {
                admit(listener.accept());
            }
        } catch (IOException closed) {
            goAway();
        }
    }

    private void admit(Socket client) {
        sockets.add(client);
        try {
            if (!away) {
                Socket server = new Socket(url.getHost(), url.getPort());
                sockets.add(server);
                new Passage(client, server).start();
                return;
            }
        } catch (IOException databaseIsDown) {
            // The client learns of it below.
        }
        drop(client);
    }

    private final class Passage {
        private final Socket client;
        private final Socket server;
        private final Commits commits = new Commits();
        private volatile boolean keepsServerSide;

        Passage(Socket client, Socket server) {
            this.client = client;
            this.server = server;
        }

        void start() {
            inBackground(() -> pump(client, server, this::cutsRequest));
            inBackground(() -> pump(server, client, reply -> Commits.isReported(reply) && takes(Cut.AFTER_IT_LANDS)));
        }

        private boolean cutsRequest(Commits.Message request) {
            if (!commits.isAskedFor(request)) {
                return false;
            }
            keepsServerSide = takes(Cut.BEFORE_IT_ARRIVES_ON_ONE_SIDE);
            return keepsServerSide || takes(Cut.BEFORE_IT_ARRIVES);
        }

        private void pump(Socket from, Socket to, Predicate<Commits.Message> cuts) {
            try {
                to.setTcpNoDelay(true);
                DataInputStream in = new DataInputStream(new BufferedInputStream(from.getInputStream()));
                DataOutputStream out = new DataOutputStream(new BufferedOutputStream(to.getOutputStream()));
                Commits.Message message = Commits.Message.read(in, from.equals(client));
                while (!cuts.test(message)) {
                    thawed.join();
                    if (!silenced.contains(client)) {
                        message.write(out);
                    }
                    if (in.available() == 0) {
                        out.flush();
                    }
                    message = Commits.Message.read(in, false);
                }
                out.flush();
            } catch (IOException broken) {
                // The other direction ends below.
            }
            if (silenced.contains(client)) {
                return;
            }
            drop(client);
            if (!keepsServerSide) {
                drop(server);
            }
        }
    }

    private boolean takes(Cut cut) {
        return nextCut.get() == cut && isWorthCutting.getAsBoolean() && nextCut.compareAndSet(cut, null);
    }

    private void drop(Socket socket) {
        sockets.remove(socket);
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void inBackground(Runnable task) {
        Thread thread = new Thread(task, "database-proxy");
        thread.setDaemon(true);
        thread.start();
    }
}
