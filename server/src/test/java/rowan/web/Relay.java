package rowan.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A loopback port in front of a test's server, which loses connections as a network does. */
final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final Set<Socket> silenced = ConcurrentHashMap.newKeySet();
    private volatile int serverPort;

    Relay(int serverPort) throws IOException {
        this.serverPort = serverPort;
        inBackground(this::accept);
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort() + "/";
    }

    void leadTo(int port) {
        serverPort = port;
    }

    void cut() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    /** The present connections stay open and carry nothing more. */
    void silence() {
        silenced.addAll(sockets);
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
    }

    private void accept() throws IOException {
        while (true) {
            Socket client = listener.accept();
            sockets.add(client);
            inBackground(() -> {
                try (client;
                        Socket server = new Socket("127.0.0.1", serverPort)) {
                    inBackground(() -> pump(server, client, client));
                    pump(client, server, client);
                }
            });
        }
    }

    private void pump(Socket from, Socket to, Socket client) throws IOException {
        byte[] bytes = new byte[1 << 16];
        int count;
        while ((count = from.getInputStream().read(bytes)) > 0) {
            if (!silenced.contains(client)) {
                to.getOutputStream().write(bytes, 0, count);
            }
        }
        if (!silenced.contains(client)) {
            to.close();
        }
    }

    private interface Task {
        void run() throws IOException;
    }

    private static void inBackground(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (IOException closed) {
                // That is how each of these threads ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
