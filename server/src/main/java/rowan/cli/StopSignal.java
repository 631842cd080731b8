package rowan.cli;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** Turns Ctrl-C and SIGTERM into an orderly stop: the JVM waits for the command's end, and exits with its status. */
final class StopSignal implements AutoCloseable {
    private static final Duration MAX_WAIT = Duration.ofSeconds(30);
    private static final CompletableFuture<Integer> STATUS = new CompletableFuture<>();

    private final CompletableFuture<Void> asked = new CompletableFuture<>();
    private final Thread hook = new Thread(this::awaitStop, "stop");
    private boolean isListening;

    /** After a signal, {@link System#exit} alone would block, and its status would be lost. */
    static void exit(int status) {
        STATUS.complete(status);
        System.exit(status);
    }

    /** Until this is called, a signal ends the process at once, which is always safe during start-up. */
    CompletableFuture<Void> listen() {
        if (!isListening) {
            isListening = true;
            Runtime.getRuntime().addShutdownHook(hook);
        }
        return asked;
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException signalled) {
            // The hook is running, and waits for the status.
        }
    }

    private void awaitStop() {
        asked.complete(null);
        int status = STATUS.completeOnTimeout(-1, MAX_WAIT.toSeconds(), TimeUnit.SECONDS)
                .join();
        if (status < 0) {
            LoggerFactory.getLogger(StopSignal.class)
                    .error("Gave up on an orderly stop after {} s. Is the database frozen?", MAX_WAIT.toSeconds());
        }
        Runtime.getRuntime().halt(status < 0 ? 1 : status);
    }
}
