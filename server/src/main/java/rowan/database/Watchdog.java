package rowan.database;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A process that stops PostgreSQL if this JVM dies without doing so. It waits on a pipe that only this JVM holds open.
 * It then takes the folder's lock like any other user, so it never stops a database that a new server uses.
 */
final class Watchdog {
    /** Where there is a shell, it does the waiting, and a second JVM starts only when there is work. */
    private static final String WAIT_IN_SHELL = "trap '' INT HUP TERM QUIT; read -r _ || exec \"$@\"";

    private final OutputStream pipe;

    private Watchdog(OutputStream pipe) {
        this.pipe = pipe;
    }

    static Watchdog start(DataFolder folder) throws IOException {
        List<String> command = new ArrayList<>();
        if (!Binaries.WINDOWS) {
            command.addAll(List.of("/bin/sh", "-c", WAIT_IN_SHELL, "rowan-watchdog"));
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        command.addAll(List.of(java, "-Xmx32m", "-XX:+UseSerialGC", Watchdog.class.getName()));
        // It runs in the folder, and so finds it even after a move.
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.root().toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.DISCARD);
        // Not on the command line, so that killing the server by the name of its jar does not kill the watchdog.
        builder.environment().put("CLASSPATH", absoluteClassPath());
        // Options meant for the server, such as a debugger's port or a large heap, could keep this JVM from starting.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        return new Watchdog(builder.start().getOutputStream());
    }

    private static String absoluteClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** Makes it exit without doing anything. */
    void cancel() {
        writeAndClose(new byte[] {'\n'});
    }

    /** Makes it act now, as if this JVM had died. */
    void trigger() {
        writeAndClose(new byte[0]);
    }

    private void writeAndClose(byte[] message) {
        try (pipe) {
            pipe.write(message);
        } catch (IOException alreadyGone) {
            // The watchdog has already exited.
        }
    }

    public static void main(String[] args) throws IOException {
        if (System.in.read() == -1) {
            DataFolder folder = new DataFolder(Path.of(".").toRealPath());
            try (FolderLock lock = new FolderLock(folder)) {
                new Cluster(folder).stopIfUnused(lock);
            }
        }
    }
}
