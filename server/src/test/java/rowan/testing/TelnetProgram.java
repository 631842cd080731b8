package rowan.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;

/** A player in the system's own {@code telnet}, on a loopback port. It reads whole lines, without colour. */
public final class TelnetProgram implements AutoCloseable {
    private final Process process;
    private final Received received = new Received();

    public TelnetProgram(Path program, int port) throws IOException {
        process = new ProcessBuilder(program.toString(), "127.0.0.1", String.valueOf(port))
                .redirectErrorStream(true)
                .start();
        Thread reader = new Thread(this::read, "telnet-program");
        reader.setDaemon(true);
        reader.start();
    }

    public void type(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    public void await(String text) {
        received.await(text);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private void read() {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                received.append(line.replaceAll("\\e\\[[\\d;]*m", "") + "\n");
            }
        } catch (IOException e) {
            received.append("[" + e.getMessage() + "]");
        } finally {
            received.close();
        }
    }
}
