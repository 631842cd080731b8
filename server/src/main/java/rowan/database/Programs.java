package rowan.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import rowan.Problem;

/** Runs PostgreSQL's programs. They refuse root, so under root they run under another identity. */
final class Programs {
    static final Duration TIMEOUT = Duration.ofMinutes(10);
    private static final int ROOT = 0;
    private static final int NOBODY = 65_534;

    record Result(boolean succeeded, String output) {}

    private final Binaries binaries;
    private final List<String> prefix;
    /** The user who must own the cluster's files, or {@link #ROOT} when their owner need not change. */
    private final int owner;

    private Programs(Binaries binaries, List<String> prefix, int owner) {
        this.binaries = binaries;
        this.prefix = prefix;
        this.owner = owner;
    }

    static Programs of(Binaries binaries) throws IOException {
        if (Binaries.WINDOWS || !isRoot()) {
            return new Programs(binaries, List.of(), ROOT);
        }
        Path cluster = binaries.folder().cluster();
        int owner = Files.exists(cluster) ? (int) Files.getAttribute(cluster, "unix:uid") : ROOT;
        List<Programs> choices = owner == ROOT
                ? List.of(new Programs(binaries, List.of("unshare", "-U"), ROOT), asUser(binaries, NOBODY))
                : List.of(asUser(binaries, owner));
        for (Programs choice : choices) {
            if (choice.reachesPrograms()) {
                if (choice.owner != owner && Files.exists(cluster)) {
                    choice.chown(cluster);
                }
                return choice;
            }
        }
        throw new Problem("PostgreSQL refuses to run as root, and no other user can run it from "
                + binaries.folder().root() + ".\nRun Rowan as an ordinary user, choose a --data folder that every"
                + " user can reach (such as /var/lib/rowan), or use an outside PostgreSQL with --db.");
    }

    /** UnixSystem also reports 0 for a user who has no name, as in many containers. */
    private static boolean isRoot() {
        UnixSystem system = new UnixSystem();
        return system.getUid() == ROOT && system.getUsername() != null;
    }

    private static Programs asUser(Binaries binaries, int user) {
        return new Programs(
                binaries, List.of("setpriv", "--reuid=" + user, "--regid=" + NOBODY, "--clear-groups"), user);
    }

    private boolean reachesPrograms() {
        try {
            return execute(List.of("test", "-x", binaries.program("postgres").toString()))
                    .succeeded();
        } catch (IOException notInstalled) {
            return false;
        }
    }

    /** Changes the owner of a file or a folder, recursively, so that the programs can write to it. */
    void chown(Path path) throws IOException {
        if (owner != ROOT) {
            try (Stream<Path> tree = Files.walk(path)) {
                for (Path file : tree.toList()) {
                    Files.setAttribute(file, "unix:uid", owner, NOFOLLOW_LINKS);
                }
            }
        }
    }

    Result run(String program, String... arguments) throws IOException {
        return execute(Stream.concat(Stream.of(binaries.program(program).toString()), Stream.of(arguments))
                .toList());
    }

    private Result execute(List<String> command) throws IOException {
        List<String> whole = new ArrayList<>(prefix);
        whole.addAll(command);
        // A file and not a pipe, which PostgreSQL could inherit and hold open.
        Path output = binaries.folder().scratch();
        ProcessBuilder builder = new ProcessBuilder(whole)
                .directory(binaries.folder().root().toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
        builder.environment().put("LC_ALL", "C");
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            if (!process.waitFor(TIMEOUT.toSeconds(), TimeUnit.SECONDS)) {
                process.destroy();
                throw new IOException(command.get(0) + " did not finish in " + TIMEOUT.toMinutes() + " minutes");
            }
            return new Result(process.exitValue() == 0, new String(Files.readAllBytes(output), UTF_8).strip());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted while waiting for " + command.get(0), e);
        } finally {
            output.toFile().delete();
        }
    }
}
