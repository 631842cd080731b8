package rowan.chaos;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Every wait of a run has a name and a timeout, so that a fault which never fires or never ends fails clearly. */
final class Wait {
    private static final Duration TIMEOUT = Duration.ofMinutes(3);

    private Wait() {}

    static void until(String what, Callable<Boolean> condition) {
        await(what)
                .atMost(TIMEOUT)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .until(condition);
    }
}
