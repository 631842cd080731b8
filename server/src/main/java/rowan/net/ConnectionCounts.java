package rowan.net;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import rowan.protocol.Limit;
import rowan.protocol.Limits;

/** Counts connections, in all and from each address. Any thread. */
final class ConnectionCounts {
    private final Limits limits;
    private final int maxInAll;
    private final int maxPerAddress;
    private final Map<String, Integer> takenByAddress = new HashMap<>();
    private int taken;

    ConnectionCounts(Limits limits, int maxInAll, int maxPerAddress) {
        this.limits = limits;
        this.maxInAll = maxInAll;
        this.maxPerAddress = maxPerAddress;
    }

    /** Counts a new connection, or returns the reason why it is refused. */
    synchronized Optional<String> takeOrRefuse(String address) {
        if (taken >= maxInAll) {
            limits.countRefusal(Limit.CONNECTIONS);
            return Optional.of("The server is full (" + maxInAll + " connections). Please try again later.");
        }
        if (takenByAddress.getOrDefault(address, 0) >= maxPerAddress) {
            limits.countRefusal(Limit.CONNECTIONS_PER_ADDRESS);
            return Optional.of("Too many connections from your address (the limit is " + maxPerAddress
                    + "). Close one and try again.");
        }
        taken++;
        takenByAddress.merge(address, 1, Integer::sum);
        return Optional.empty();
    }

    synchronized void release(String address) {
        taken--;
        takenByAddress.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
    }
}
