package rowan.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import org.slf4j.LoggerFactory;

/**
 * Runs one bot against canned replies until the JVM has compiled it. An interpreted bot adds about a millisecond to
 * each reply that it times. The server under test is not involved.
 */
final class BotWarmUp {
    private static final long NANOS_BETWEEN_COMMANDS = 400_000;
    private static final Duration LENGTH = Duration.ofSeconds(3);
    private static final String TITLE = StandardWorld.TITLE_PREFIX + "0";
    private static final String VIEW = TITLE + "\n" + "Wet cobbles. ".repeat(20) + "\nExits: north\n";
    private static final String ROOM = "{\"num\":1,\"name\":\"" + TITLE + "\"}";
    private static final String PROMPT = "> \u00ff\u00f9";
    private static final String TELNET_REPLY = VIEW + "\u00ff\u00fa\u00c9Room.Info " + ROOM + "\u00ff\u00f0" + PROMPT;
    private static final String JSON_REPLY = "[{\"type\":\"message\",\"spans\":[{\"style\":\"plain\",\"text\":\""
            + VIEW.replace("\n", "\\n") + "\"}]},{\"type\":\"data\",\"name\":\"Room.Info\",\"data\":" + ROOM + "}]";

    private BotWarmUp() {}

    static void run(Client client, Transport transport) throws IOException {
        boolean isTelnet = transport == Transport.TELNET;
        String greeting = isTelnet ? PROMPT : "HTTP/1.1 101\r\n\r\n";
        String reply = isTelnet ? TELNET_REPLY : frame(client == Client.BROWSER ? JSON_REPLY : VIEW);
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
                Swarm swarm = new Swarm(listener.getLocalPort(), client, transport, "none")) {
            Thread replier = new Thread(() -> reply(listener, greeting, reply), "canned replies");
            replier.setDaemon(true);
            replier.start();
            swarm.logIn(ScriptedBot.of(BotScript.createAll(1, Scenario.STANDARD, new StandardWorld(1), 0), client));
            long now = System.nanoTime();
            CommandSchedule schedule = new CommandSchedule(1, NANOS_BETWEEN_COMMANDS, now, now, now + LENGTH.toNanos());
            swarm.play(schedule, new Tally(schedule), Duration.ZERO);
        }
    }

    /** A text frame with a length of two bytes. */
    private static String frame(String text) {
        return "\u0081~" + (char) (text.length() >> 8) + (char) (text.length() & 0xFF) + text;
    }

    /** Commands may arrive together, so each read gets two replies. The bot's faults are not counted. */
    private static void reply(ServerSocket listener, String greeting, String reply) {
        try (Socket bot = listener.accept();
                InputStream in = bot.getInputStream();
                OutputStream out = bot.getOutputStream()) {
            bot.setTcpNoDelay(true);
            out.write(greeting.getBytes(ISO_8859_1));
            byte[] bytes = reply.repeat(2).getBytes(ISO_8859_1);
            for (byte[] command = new byte[BotConnection.OUT_BYTES]; in.read(command) >= 0; ) {
                out.write(bytes);
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(BotWarmUp.class).debug("The bot has hung up", e);
        }
    }
}
