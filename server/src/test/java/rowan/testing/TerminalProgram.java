package rowan.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A real client in a terminal 60 columns wide, with a player at the keys. It reads all that the terminal is sent. */
public final class TerminalProgram implements AutoCloseable {
    private static final Pattern ESCAPES = Pattern.compile("\\e\\[[\\d;?]*[a-zA-Z]|\\e[78=>]|\\e\\(B|\r");

    private final Process process;
    private final Received received = new Received();

    /** Runs the program with an empty folder as its home. */
    public TerminalProgram(Path home, String program, String arguments) throws IOException {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "This test makes a terminal with Linux's script.");
        String command = "stty cols 60 rows 200; exec '" + Tools.require(program) + "' " + arguments;
        ProcessBuilder builder = new ProcessBuilder(Tools.require("script").toString(), "-qfc", command, "/dev/null")
                .directory(home.toFile())
                .redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "HOME", home.toString(), "SHELL", "/bin/sh", "TERM", "xterm-256color", "LC_ALL", "C.UTF-8"));
        process = builder.start();
        Thread reader = new Thread(this::read, "terminal-program");
        reader.setDaemon(true);
        reader.start();
    }

    public static String withoutEscapes(String shown) {
        return ESCAPES.matcher(shown).replaceAll("");
    }

    public void type(String line) throws IOException {
        process.getOutputStream().write((line + "\r").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Returns what has come since the last wait, up to and including the text. */
    public String await(String text) {
        return received.await(text);
    }

    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        children.forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    private void read() {
        try (Reader screen = process.inputReader(UTF_8)) {
            char[] chunk = new char[4096];
            for (int length = screen.read(chunk); length >= 0; length = screen.read(chunk)) {
                received.append(new String(chunk, 0, length));
            }
        } catch (IOException e) {
            received.append("[" + e.getMessage() + "]");
        } finally {
            received.close();
        }
    }
}
