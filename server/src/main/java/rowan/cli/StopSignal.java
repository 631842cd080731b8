package rowan.cli;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C and SIGTERM into an orderly stop: the JVM waits until this is closed, and then exits with 0. */
final class StopSignal implements AutoCloseable {
    private static final Duration MAX_WAIT = Duration.ofSeconds(30);

    private final CompletableFuture<Void> asked = new CompletableFuture<>();
    private final CountDownLatch finished = new CountDownLatch(1);

    /** Until this is called, a signal ends the process at once, which a start-up can always bear. */
    CompletableFuture<Void> listen() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::awaitStop, "stop"));
        return asked;
    }

    @Override
    public void close() {
        finished.countDown();
    }

    private void awaitStop() {
        if (finished.getCount() == 0) {
            return;
        }
        asked.complete(null);
        try {
            Runtime.getRuntime().halt(finished.await(MAX_WAIT.toSeconds(), TimeUnit.SECONDS) ? 0 : 1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
