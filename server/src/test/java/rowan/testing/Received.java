package rowan.testing;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Text that a test client has received and its test has not yet read. */
final class Received {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final StringBuilder unread = new StringBuilder();
    private boolean closed;

    synchronized void append(CharSequence text) {
        unread.append(text);
        notifyAll();
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    synchronized String await(String text) {
        waitUntil(() -> unread.indexOf(text) >= 0, "\"" + text + "\"");
        return take(unread.indexOf(text) + text.length());
    }

    synchronized String awaitClosed() {
        waitUntil(() -> closed, "the connection to close");
        return take(unread.length());
    }

    /** Waits without a deadline. Empty once the connection has closed and all is read. */
    synchronized Optional<String> nextLine() throws InterruptedException {
        while (unread.indexOf("\n") < 0 && !closed) {
            wait();
        }
        int end = unread.indexOf("\n");
        return unread.isEmpty() ? Optional.empty() : Optional.of(take(end < 0 ? unread.length() : end + 1));
    }

    private String take(int length) {
        String taken = unread.substring(0, length);
        unread.delete(0, length);
        return taken;
    }

    private void waitUntil(BooleanSupplier done, String wanted) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!done.getAsBoolean()) {
            long millisLeft = (deadline - System.nanoTime()) / 1_000_000;
            if (closed || millisLeft <= 0) {
                String outcome = closed ? "the connection closed" : PATIENCE.toSeconds() + " s passed";
                throw new AssertionError("Waited for " + wanted + ", but " + outcome + ". Received:\n" + unread);
            }
            try {
                wait(millisLeft);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new AssertionError("Interrupted while waiting for " + wanted, e);
            }
        }
    }
}
