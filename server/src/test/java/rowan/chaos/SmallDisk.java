package rowan.chaos;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A tmpfs in a mount namespace of its own, which takes no privilege and is gone when this JVM is. */
final class SmallDisk implements AutoCloseable {
    private static final String HOLD = "mount -t tmpfs -o size=\"$1\" tmpfs \"$0\" && echo && read -r _";

    private final Process holder;
    private final Path mountPoint;

    private SmallDisk(Process holder, Path mountPoint) {
        this.holder = holder;
        this.mountPoint = mountPoint;
    }

    /** Empty where the system allows no such namespace. */
    static Optional<SmallDisk> mount(Path mountPoint, long bytes) {
        try {
            Files.createDirectories(mountPoint);
            Process holder = new ProcessBuilder("unshare", "-Urm", "sh", "-c", HOLD, mountPoint.toString(), "" + bytes)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return holder.getInputStream().read() < 0
                    ? Optional.empty()
                    : Optional.of(new SmallDisk(holder, mountPoint));
        } catch (IOException noUnshare) {
            return Optional.empty();
        }
    }

    /** The command, made to run where the disk is mounted. */
    List<String> inside(List<String> command) {
        Stream<String> enter = Stream.of("nsenter", "--target=" + holder.pid(), "-U", "-m", "--preserve-credentials");
        return Stream.concat(enter, command.stream()).toList();
    }

    Path mountPoint() {
        return mountPoint;
    }

    /** The path by which this JVM reaches its files. */
    Path fromOutside() {
        return Path.of("/proc/" + holder.pid() + "/root" + mountPoint);
    }

    /** Takes up whatever space is left. */
    void fill() throws IOException {
        byte[] block = new byte[1 << 16];
        try (OutputStream out =
                Files.newOutputStream(ballast(), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            try {
                while (true) {
                    out.write(block);
                }
            } catch (IOException full) {
                // Expected: the disk is now full.
            }
        }
    }

    void free() throws IOException {
        Files.delete(ballast());
    }

    @Override
    public void close() {
        holder.destroy();
    }

    private Path ballast() {
        return fromOutside().resolve("ballast");
    }
}
