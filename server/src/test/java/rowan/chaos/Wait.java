package rowan.chaos;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Every wait of a run, so that a fault which never fires, or never heals, fails it by name. */
final class Wait {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private Wait() {}

    static void until(String what, Callable<Boolean> condition) {
        await(what)
                .atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .until(condition);
    }
}
