package rowan.chaos;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Signals and small programs, on Linux. */
final class Processes {
    private Processes() {}

    static List<ProcessHandle> family(ProcessHandle parent) {
        return Stream.concat(Stream.of(parent), parent.descendants()).toList();
    }

    /** Empty for a process that has ended, even if nobody has reaped it. */
    static String commandLine(ProcessHandle process) {
        try {
            return process.isAlive() ? Files.readString(Path.of("/proc/" + process.pid(), "cmdline"), ISO_8859_1) : "";
        } catch (IOException gone) {
            return "";
        }
    }

    static void kill(List<ProcessHandle> victims) {
        victims.forEach(ProcessHandle::destroyForcibly);
        Wait.until(
                "killed processes to end",
                () -> victims.stream().allMatch(victim -> commandLine(victim).isEmpty()));
    }

    /** Those that have ended meanwhile are passed over. */
    static void signal(String name, List<ProcessHandle> processes) {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "kill -s \"$0\" \"$@\"; true", name));
        processes.stream().filter(ProcessHandle::isAlive).forEach(process -> command.add("" + process.pid()));
        run(command);
    }

    static void run(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IOException(command + " failed: " + output);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
