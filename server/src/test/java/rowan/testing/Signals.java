package rowan.testing;

import java.io.IOException;
import java.util.List;

/** Freezes and thaws a test's own processes. */
public final class Signals {
    private Signals() {}

    public static void freeze(List<ProcessHandle> processes) throws IOException, InterruptedException {
        send("STOP", processes);
    }

    public static void thaw(List<ProcessHandle> processes) throws IOException, InterruptedException {
        send("CONT", processes);
    }

    /** Passes over any that has ended. */
    private static void send(String signal, List<ProcessHandle> processes) throws IOException, InterruptedException {
        StringBuilder command = new StringBuilder("kill -" + signal);
        processes.stream().filter(ProcessHandle::isAlive).forEach(process -> command.append(" " + process.pid()));
        new ProcessBuilder("sh", "-c", command.toString()).start().waitFor();
    }
}
