package rowan.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.slf4j.LoggerFactory;

/**
 * Runs one bot against canned replies until the JVM has compiled it. An interpreted bot adds about a millisecond to
 * each reply that it times. The server under test is not involved.
 */
final class BotWarmUp {
    private static final long NANOS_BETWEEN_COMMANDS = 400_000;
    private static final Duration LENGTH = Duration.ofSeconds(2);
    private static final byte[] REPLY = (StandardWorld.TITLE_PREFIX + "0\r\n" + "Wet cobbles. ".repeat(20)
                    + "\r\nExits: north\r\n> ")
            .getBytes(StandardCharsets.US_ASCII);

    private BotWarmUp() {}

    static void run() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
                Swarm swarm = new Swarm(listener.getLocalPort(), Client.PLAIN, Transport.TELNET, "none")) {
            Thread replier = new Thread(() -> reply(listener), "canned replies");
            replier.setDaemon(true);
            replier.start();
            swarm.signUp(BotScript.createAll(1, Scenario.STANDARD, new StandardWorld(1), 0));
            long now = System.nanoTime();
            CommandSchedule schedule = new CommandSchedule(1, NANOS_BETWEEN_COMMANDS, now, now, now + LENGTH.toNanos());
            swarm.play(schedule, new Tally(schedule), Duration.ZERO);
        }
    }

    private static void reply(ServerSocket listener) {
        try (Socket bot = listener.accept();
                BufferedReader lines =
                        new BufferedReader(new InputStreamReader(bot.getInputStream(), StandardCharsets.UTF_8));
                OutputStream out = bot.getOutputStream()) {
            bot.setTcpNoDelay(true);
            while (lines.readLine() != null) {
                out.write(REPLY);
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(BotWarmUp.class).debug("The bot has hung up", e);
        }
    }
}
