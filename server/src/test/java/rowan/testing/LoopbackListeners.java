package rowan.testing;

import java.io.IOException;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import rowan.net.Listeners;
import rowan.net.Network;
import rowan.net.Service;
import rowan.protocol.Limit;
import rowan.protocol.Limits;
import rowan.protocol.Link;
import rowan.protocol.LinkListener;

/** Opens a plain telnet port and an HTTP port, at free numbers on the loopback address. */
public final class LoopbackListeners {
    private LoopbackListeners() {}

    public static Listeners open(int maxPerAddress, Function<Link, LinkListener> sessions, BooleanSupplier healthy)
            throws IOException {
        Limits limits = Limits.standard().with(Limit.CONNECTIONS_PER_ADDRESS, maxPerAddress);
        return Listeners.open(Network.plain("127.0.0.1", 0, 0), new Service(limits, sessions, healthy, Map::of));
    }
}
