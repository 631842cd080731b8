package rowan.content;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.Problem;
import rowan.database.DatabaseAddress;

/** Applies content whenever it is saved. It polls, because folders mounted into a container send no events. */
public final class ContentWatcher implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ContentWatcher.class);
    private static final int POLL_MS = 250;

    private final DatabaseAddress address;
    private final Path folder;
    private final Consumer<String> failures;
    private final Thread thread = new Thread(this::watch, "content");

    /** @param failures takes the message of each run that fails */
    public ContentWatcher(DatabaseAddress address, Path folder, Consumer<String> failures) {
        this.address = address;
        this.folder = folder;
        this.failures = failures;
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void watch() {
        List<String> tried = List.of();
        List<String> before = List.of();
        try {
            while (true) {
                List<String> now = stamps();
                // Only once the folder has stopped changing, so that a file is not read half written.
                if (now.equals(before) && !now.equals(tried)) {
                    tried = now;
                    apply();
                }
                before = now;
                Thread.sleep(POLL_MS);
            }
        } catch (InterruptedException e) {
            LOG.debug("No longer watching {}", folder);
        }
    }

    private List<String> stamps() {
        try {
            if (!Files.exists(folder)) {
                return List.of();
            }
            Stream<Path> manifests =
                    Content.moduleFolders(folder).stream().map(home -> home.resolve(GameModule.MANIFEST));
            return Stream.concat(MigrationFolder.candidates(folder).stream(), manifests)
                    .map(Path::toFile)
                    .map(ContentWatcher::stamp)
                    .toList();
        } catch (Problem unreadable) {
            // The run that follows reports it.
            return List.of(String.valueOf(unreadable.getMessage()));
        }
    }

    private static String stamp(File file) {
        return file + " " + file.length() + " " + file.lastModified();
    }

    private void apply() {
        try {
            Migrations.apply(address, Optional.empty(), Optional.of(folder))
                    .forEach(path -> LOG.info("Applied {}", path));
        } catch (RuntimeException e) {
            failures.accept(e instanceof Problem ? String.valueOf(e.getMessage()) : e.toString());
        }
    }
}
