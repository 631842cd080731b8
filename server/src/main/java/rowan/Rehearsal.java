package rowan;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.database.DatabaseAddress;
import rowan.net.Listeners;
import rowan.play.Game;
import rowan.protocol.Output;
import rowan.session.Session;
import rowan.session.Stage;

/**
 * Plays a few thousand commands that change nothing, through a private telnet port of its own. The JVM compiles only
 * code that has run thousands of times, which in a quiet game takes hours; until then each reply takes twice as long.
 */
final class Rehearsal {
    private static final Logger LOG = LoggerFactory.getLogger(Rehearsal.class);
    private static final List<String> LINES = List.of("look", "look", "inventory", "zqzq zq", "examine zqzq");
    private static final int COMMANDS = 9_000;
    private static final int GO_AHEAD = 0xF9;
    /** Any thing in a room will do to look through. With none, nobody looks at nothing. */
    private static final String EYES = """
            SELECT coalesce((SELECT entity_id FROM position_components JOIN engine.keys USING (entity_id)
                             WHERE holder_id IS NOT NULL LIMIT 1), -1)""";

    private final DatabaseAddress database;
    private final Game game;
    private final String password = UUID.randomUUID().toString();

    private final class Door implements Stage {
        private final Session session;
        private final long eyes;

        Door(Session session, long eyes) {
            this.session = session;
            this.eyes = eyes;
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public Output.Prompt prompt() {
            return new Output.Prompt("", false);
        }

        @Override
        public void line(String line) {
            if (line.equals(password)) {
                game.watch(session, eyes);
            } else {
                session.close();
            }
        }
    }

    private Rehearsal(DatabaseAddress database, Game game) {
        this.database = database;
        this.game = game;
    }

    /** Runs beside real play, on a thread of its own. */
    static void start(DatabaseAddress database, Game game) {
        Thread thread = new Thread(new Rehearsal(database, game)::run, "rehearsal");
        thread.setDaemon(true);
        thread.start();
    }

    private void run() {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try {
            long eyes = findEyes();
            try (Listeners port = Listeners.open(
                            loopback.getHostAddress(),
                            0,
                            0,
                            1,
                            link -> new Session(link, own -> new Door(own, eyes)),
                            () -> false);
                    Socket socket = new Socket(loopback, port.telnetPort())) {
                socket.setSoTimeout(5_000);
                socket.setTcpNoDelay(true);
                play(socket);
            }
        } catch (IOException | SQLException e) {
            LOG.debug("The rehearsal ended early", e);
        }
    }

    private void play(Socket socket) throws IOException {
        InputStream replies = new BufferedInputStream(socket.getInputStream());
        for (int sent = 0; sent <= COMMANDS && awaitPrompt(replies); sent++) {
            String line = sent == 0 ? password : LINES.get(sent % LINES.size());
            socket.getOutputStream().write((line + "\r\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    private static boolean awaitPrompt(InputStream replies) throws IOException {
        int next = replies.read();
        while (next >= 0 && next != GO_AHEAD) {
            next = replies.read();
        }
        return next == GO_AHEAD;
    }

    private long findEyes() throws SQLException {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(EYES)) {
            row.next();
            return row.getLong(1);
        }
    }
}
