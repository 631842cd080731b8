package rowan.tick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.rules.GameSystem;

/** Switches off a system that keeps failing, and tries it again a minute later. */
final class Breaker {
    static final int STRIKES = 3;
    static final long OFF_MS = 60_000;

    private static final Logger LOG = LoggerFactory.getLogger(Breaker.class);

    private final Map<String, List<Long>> strikes = new HashMap<>();
    private final Map<String, Long> offUntilMs = new HashMap<>();

    boolean isOff(GameSystem system, long nowMs) {
        return nowMs < offUntilMs.getOrDefault(system.name(), Long.MIN_VALUE);
    }

    void succeeded(GameSystem system) {
        strikes.remove(system.name());
    }

    /**
     * Counts a failure. One player cannot switch a verb off for all by repeating a bad command, unless it is one that
     * runs out of time, which costs everybody.
     */
    void strike(GameSystem system, long actor, boolean timedOut, long nowMs) {
        List<Long> actors = strikes.computeIfAbsent(system.name(), name -> new ArrayList<>());
        if (timedOut || !actors.contains(actor)) {
            actors.add(actor);
        }
        if (actors.size() >= STRIKES) {
            switchOff(system, nowMs);
        }
    }

    void switchOff(GameSystem system, long nowMs) {
        LOG.error("The system {} is switched off for {} s", system.name(), OFF_MS / 1000);
        strikes.remove(system.name());
        offUntilMs.put(system.name(), nowMs + OFF_MS);
    }
}
