package rowan.net;

import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import rowan.protocol.Limits;
import rowan.protocol.Link;
import rowan.protocol.LinkListener;

/**
 * What stands behind the ports. Each function is called on network threads, and must not block.
 *
 * @param facts MSSP's variables, but for the ports
 */
public record Service(
        Limits limits,
        Function<Link, LinkListener> sessions,
        BooleanSupplier healthy,
        Supplier<Map<String, String>> facts) {}
