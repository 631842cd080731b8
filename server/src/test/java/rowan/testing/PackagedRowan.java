package rowan.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process of the packaged jar, for *IT tests. It runs in the given folder, so ./data and ./content are there. */
public final class PackagedRowan implements AutoCloseable {
    public static final Path JAR =
            Path.of(System.getProperty("rowan.jar", "target/rowan.jar")).toAbsolutePath();
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final Pattern TELNET = Pattern.compile("  telnet 127\\.0\\.0\\.1 (\\d+)\\s");
    private static final Pattern HTTP = Pattern.compile("  http://127\\.0\\.0\\.1:(\\d+)/");

    public record Result(int exit, String out, String err) {}

    private final Process process;
    private final Path out;
    private final Path err;

    private PackagedRowan(Path folder, Map<String, String> environment, List<String> command) throws IOException {
        out = Files.createTempFile("rowan-", ".out");
        err = Files.createTempFile("rowan-", ".err");
        out.toFile().deleteOnExit();
        err.toFile().deleteOnExit();
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("ROWAN_"));
        // A test that wants backups asks for them.
        builder.environment().put("ROWAN_BACKUP_EVERY", "never");
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** Starts a command and does not wait for it. */
    public static PackagedRowan start(Path folder, Map<String, String> environment, String... args) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-jar", JAR.toString()));
        command.addAll(List.of(args));
        return launch(folder, environment, command);
    }

    /** Starts a whole command line, which must end by becoming Rowan's JVM. */
    public static PackagedRowan launch(Path folder, Map<String, String> environment, List<String> command) {
        try {
            return new PackagedRowan(folder, environment, command);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a command to its end, with nothing on standard input. */
    public static Result run(Path folder, String... args) {
        return start(folder, Map.of(), args).finish("");
    }

    /** Starts a server on free ports and waits until it says how to connect. */
    public static PackagedRowan serve(Path folder, String... flags) {
        List<String> args = new ArrayList<>(List.of("serve", "--telnet-port", "0", "--http-port", "0"));
        args.addAll(List.of(flags));
        PackagedRowan server = start(folder, Map.of(), args.toArray(String[]::new));
        server.awaitOutput(TELNET);
        server.awaitOutput(HTTP);
        return server;
    }

    public int telnetPort() {
        return Integer.parseInt(awaitOutput(TELNET).group(1));
    }

    public int httpPort() {
        return Integer.parseInt(awaitOutput(HTTP).group(1));
    }

    /** Waits for a match on standard output. Fails, and ends the process, if none comes. */
    public Matcher awaitOutput(Pattern pattern) {
        long end = System.nanoTime() + PATIENCE.toNanos();
        await().forever()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .until(() -> pattern.matcher(out()).find() || !process.isAlive() || System.nanoTime() > end);
        Matcher match = pattern.matcher(out());
        if (!match.find()) {
            throw new AssertionError("Rowan never printed " + pattern + ": " + kill());
        }
        return match;
    }

    public ProcessHandle process() {
        return process.toHandle();
    }

    public String out() {
        return read(out);
    }

    public String err() {
        return read(err);
    }

    /** Gives it all its standard input and waits for the exit. */
    public Result finish(String input) {
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return awaitExit();
    }

    /** Sends SIGTERM and waits for the exit. */
    public Result terminate() {
        process.toHandle().destroy();
        return awaitExit();
    }

    /** Sends SIGKILL and waits for the exit. An embedded database is stopped a moment later, by its watchdog. */
    public Result kill() {
        process.toHandle().destroyForcibly();
        return awaitExit();
    }

    @Override
    public void close() {
        terminate();
    }

    private Result awaitExit() {
        try {
            if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                process.destroyForcibly();
                throw new AssertionError("Rowan did not exit. It printed:\n" + out() + err());
            }
            return new Result(process.exitValue(), out(), err());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
