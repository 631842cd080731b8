package rowan.tick;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rowan.rules.GameSystem;

/** Switches off a system that keeps failing, and tries it again a minute later. */
final class Breaker {
    static final int STRIKES = 3;
    static final long OFF_MS = 60_000;

    private static final Logger LOG = LoggerFactory.getLogger(Breaker.class);

    private final Map<String, Set<Long>> failedFor = new HashMap<>();
    private final Map<String, List<Long>> stalledAtMs = new HashMap<>();
    private final Map<String, Long> offUntilMs = new HashMap<>();

    boolean isOff(GameSystem system, long nowMs) {
        return nowMs < offUntilMs.getOrDefault(system.name(), Long.MIN_VALUE);
    }

    void succeeded(GameSystem system) {
        failedFor.remove(system.name());
    }

    /** Counts players, not errors, so that one cannot switch a verb off for all by repeating a bad command. */
    void failed(GameSystem system, long actor, long nowMs) {
        Set<Long> actors = failedFor.computeIfAbsent(system.name(), name -> new HashSet<>());
        actors.add(actor);
        if (actors.size() >= STRIKES) {
            switchOff(system, nowMs);
        }
    }

    /** Everybody waits through a stall, so each in the last minute counts, whoever caused it and whatever succeeded. */
    void stalled(GameSystem system, long nowMs) {
        List<Long> times = stalledAtMs.computeIfAbsent(system.name(), name -> new ArrayList<>());
        times.removeIf(time -> nowMs - time >= OFF_MS);
        times.add(nowMs);
        if (times.size() >= STRIKES) {
            switchOff(system, nowMs);
        }
    }

    void switchOff(GameSystem system, long nowMs) {
        LOG.error("The system {} is switched off for {} s", system.name(), OFF_MS / 1000);
        failedFor.remove(system.name());
        offUntilMs.put(system.name(), nowMs + OFF_MS);
    }
}
