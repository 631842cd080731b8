package rowan.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** PostgreSQL's main process, as the cluster's pid file describes it. */
record Postmaster(long pid, boolean ready, int port) {
    private static final int PID_LINE = 0;
    private static final int PORT_LINE = 3;
    private static final int STATUS_LINE = 7;

    static Path pidFile(Path cluster) {
        return cluster.resolve("postmaster.pid");
    }

    /** Empty unless the file names a living PostgreSQL on this very cluster. */
    static Optional<Postmaster> find(Path cluster) throws IOException {
        List<String> lines;
        try {
            lines = new String(Files.readAllBytes(pidFile(cluster)), UTF_8)
                    .lines()
                    .map(String::strip)
                    .toList();
        } catch (NoSuchFileException stopped) {
            return Optional.empty();
        }
        if (lines.size() <= PORT_LINE
                || !lines.get(PID_LINE).matches("\\d{1,10}")
                || !lines.get(PORT_LINE).matches("\\d{1,5}")) {
            return Optional.empty();
        }
        boolean ready = lines.size() > STATUS_LINE && lines.get(STATUS_LINE).equals("ready");
        return ProcessHandle.of(Long.parseLong(lines.get(PID_LINE)))
                .filter(process -> serves(process, cluster))
                .map(process -> new Postmaster(process.pid(), ready, Integer.parseInt(lines.get(PORT_LINE))));
    }

    /** Does as {@code pg_ctl stop --mode=fast}, which needs the cluster's path. Java cannot send SIGINT. */
    static void stop(ProcessHandle postmaster) throws IOException {
        if (postmaster.isAlive()) {
            new ProcessBuilder("/bin/sh", "-c", "kill -s INT " + postmaster.pid()).start();
        }
        Deadline deadline = new Deadline(Programs.TIMEOUT);
        // A zombie counts as alive, but has no command line.
        while (postmaster.isAlive() && postmaster.info().commandLine().isPresent()) {
            if (!deadline.pause()) {
                throw new IOException("PostgreSQL, process " + postmaster.pid() + ", did not stop");
            }
        }
    }

    /**
     * Ends the backends that a dead PostgreSQL left behind, on Linux. One that is busy does not notice the death, and
     * no successor can start until it has gone.
     */
    static void endOrphans(Path cluster) {
        ProcessHandle.allProcesses()
                .filter(process -> worksIn(process, cluster) && isBackend(process))
                .filter(process ->
                        process.parent().filter(up -> serves(up, cluster)).isEmpty())
                .forEach(ProcessHandle::destroyForcibly);
    }

    private static boolean isBackend(ProcessHandle process) {
        try {
            return new String(Files.readAllBytes(Path.of("/proc/" + process.pid() + "/cmdline")), UTF_8)
                    .startsWith("postgres: ");
        } catch (IOException gone) {
            return false;
        }
    }

    /** The pid may be a zombie's, reused since a crash, or that of the folder which this one was copied from. */
    private static boolean serves(ProcessHandle process, Path cluster) {
        if (Binaries.WINDOWS) {
            return process.info().command().orElse("").startsWith(String.valueOf(cluster.getParent()));
        }
        String commandLine = process.info().commandLine().orElse("");
        return commandLine.contains("postgres -D " + cluster)
                || (commandLine.contains("bin/postgres") && worksIn(process, cluster));
    }

    /** On Linux this also finds one that was started by hand, or before the folder was moved. */
    private static boolean worksIn(ProcessHandle process, Path cluster) {
        try {
            return Files.isSameFile(Path.of("/proc/" + process.pid() + "/cwd"), cluster);
        } catch (IOException unknowable) {
            return false;
        }
    }
}
