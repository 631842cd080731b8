package rowan.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rowan.database.DatabaseAddress;

/** A loopback port in front of a test's database, which fails in the ways that a network does. */
public final class DatabaseProxy implements AutoCloseable {
    /** The driver sends a statement's text once, and after that only its name. */
    private static final Pattern PREPARED_COMMIT = Pattern.compile("(S_\\d+\0)\\s*COMMIT\0");

    private final DatabaseAddress database;
    private final URI url;
    private final ServerSocket listener;
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final AtomicReference<Cut> nextCut = new AtomicReference<>();
    private volatile CompletableFuture<Void> thawed = CompletableFuture.completedFuture(null);
    private volatile boolean away;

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

    public void cutNextCommit(Cut when) {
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
                Socket client = listener.accept();
                sockets.add(client);
                if (away) {
                    drop(client);
                } else {
                    Socket server = new Socket(url.getHost(), url.getPort());
                    sockets.add(server);
                    new Passage(client, server).start();
                }
            }
        } catch (IOException closed) {
            goAway();
        }
    }

    private final class Passage {
        private final Socket client;
        private final Socket server;
        private String commitName = "COMMIT\0";
        private volatile boolean keepsServerSide;

        Passage(Socket client, Socket server) {
            this.client = client;
            this.server = server;
        }

        void start() {
            inBackground(() -> pump(client, server, this::cutsRequest));
            inBackground(() -> pump(server, client, reply -> reply.contains("COMMIT\0") && takes(Cut.AFTER_IT_LANDS)));
        }

        private boolean cutsRequest(String request) {
            Matcher prepared = PREPARED_COMMIT.matcher(request);
            if (prepared.find()) {
                commitName = prepared.group(1);
            }
            if (!request.contains(commitName)) {
                return false;
            }
            keepsServerSide = takes(Cut.BEFORE_IT_ARRIVES_ON_ONE_SIDE);
            return keepsServerSide || takes(Cut.BEFORE_IT_ARRIVES);
        }

        private void pump(Socket from, Socket to, Predicate<String> cuts) {
            byte[] bytes = new byte[1 << 16];
            try {
                to.setTcpNoDelay(true);
                int count;
                while ((count = from.getInputStream().read(bytes)) > 0
                        && !cuts.test(new String(bytes, 0, count, ISO_8859_1))) {
                    thawed.join();
                    to.getOutputStream().write(bytes, 0, count);
                }
            } catch (IOException broken) {
                // The other direction ends below.
            }
            drop(client);
            if (!keepsServerSide) {
                drop(server);
            }
        }
    }

    private boolean takes(Cut cut) {
        return nextCut.compareAndSet(cut, null);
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
